import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { FileFailure } from '../failure.ts';
import { assertParsableSize, tooDeep } from './document.ts';

export interface XmlNode {
  name: string;
  /** Empty when it holds elements. */
  text: string;
  children: XmlNode[];
}

/** The root element. No entity is fetched or expanded. Throws a located FileFailure for what is not XML. */
export function xmlRoot(text: string, file: string): XmlNode | undefined {
  assertParsableSize(text, file);
  try {
    const { root } = parseXml(text, { ignoreUndefinedEntities: true });
    return root ? nodeOf(root) : undefined;
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep(file, 1);
    if (!(error instanceof XmlError)) throw error;
    throw new FileFailure('file-syntax', file, error.message.split(' (line', 1)[0], error.line);
  }
}

function nodeOf(element: XmlElement): XmlNode {
  const children = element.children.filter((child) => child instanceof XmlElement).map(nodeOf);
  return { name: element.name, text: children.length > 0 ? '' : element.text.trim(), children };
}
