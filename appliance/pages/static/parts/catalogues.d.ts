// The appliance makes catalogues.js from engine/languages: each language's sentences, by key.
declare const catalogues: Record<string, Record<string, string>>;
export default catalogues;
