/** Other names of one product, as keys. */
const SAME = new Map(
  Object.entries({
    golang: 'go',
    junitjupiter: 'junit',
    junitjupiterapi: 'junit',
    junit5: 'junit',
    jdk: 'java',
    rustc: 'rust',
    msrv: 'rust',
    tailwindcss: 'tailwind',
    androidgradleplugin: 'agp',
  }),
);
/** The part of a product that carries its version. */
const MAIN_PART = /^(?:core|framework|cms-core)$/;
/** In prose these are the project's own parts, and not `k8s.io/api`. */
const ANY_PART = /^(?:api|sdk|cli|client|server|protocol|schema|config|app)$/;

export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]+/g, '');
}

/** One spelling for `Next.js`, `next` and `NextJS`, or `Spring Boot` and `spring-boot`. */
export function keyOf(name: string): string {
  const key = lettersOf(name).replace(/(?<=...)js$/, '');
  return SAME.get(key) ?? key;
}

/** The keys by which prose names a package: `@angular/core` is Angular, and `@biomejs/biome` is Biome. */
export function keysOf(name: string): string[] {
  const parts = name.split('/');
  const [owner = '', last = ''] = parts.slice(-2);
  if (parts.length === 1) return [keyOf(name), keyOf(name.replace(/^(?:kotlinx|androidx)[-.]|-bom$/, ''))];
  if (MAIN_PART.test(last)) return [keyOf(name), keyOf(owner)];
  const isProduct = !ANY_PART.test(last) && (keyOf(owner).startsWith(keyOf(last)) || parts[0]?.includes('.'));
  return isProduct ? [keyOf(name), keyOf(last)] : [keyOf(name)];
}

/** Finds a key in a manifest's text, which is quicker than parsing it. */
export function spellingOf(key: string): RegExp {
  return new RegExp(`(?<![a-z])${key.replace(/(?<=.)(?=.)/g, '[^a-z\\d]{0,2}')}(?:js|css|lang)?(?![a-z])`, 'i');
}
