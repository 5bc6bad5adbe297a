// Stands in for js-yaml, which gray-matter imports but never calls once it is given an engine.
module.exports = { safeLoad() {}, safeDump() {} };
