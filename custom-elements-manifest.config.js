import { tsImport } from 'tsx/esm/api';

/** @typedef {{ name: string, privacy?: string, static?: boolean, type?: object, description?: string }} Member */
/** @typedef {{ name: string, tagName?: string, members: Member[], attributes?: object[] }} Declaration */
/** @typedef {{ path: string, declarations: Declaration[], exports: object[] }} Module */

/** @type {Record<string, typeof import('lit').LitElement>} */
const classes = {
  ...(await tsImport('./src/maze-game.ts', import.meta.url)),
  ...(await tsImport('./src/bubble-game.ts', import.meta.url)),
};

/** Asks the class itself, as the analyzer cannot see through the spreads and calls in `static properties`. @param {Declaration} element */
function attributesOf({ name, members }) {
  // Reading this makes Lit collect the properties of a class that no tag was defined with.
  void classes[name].observedAttributes;
  return [...classes[name].elementProperties].flatMap(([fieldName, { attribute }]) => {
    if (attribute === false) return [];
    const { type, description } = members.find((member) => member.name === fieldName) ?? {};
    return { name: attribute ?? String(fieldName).toLowerCase(), fieldName, type, description };
  });
}

/** @param {Member} member */
const isPublic = (member) =>
  !member.static && !member.name.startsWith('#') && (member.privacy ?? 'public') === 'public';

/** @param {Module} module */
function elementsOnly({ path, declarations }) {
  const module = path.replace(/^src(.*)\.ts$/, 'dist/lib$1.js');
  const elements = declarations.filter(({ tagName }) => tagName);
  return {
    kind: 'javascript-module',
    path: module,
    declarations: elements.map((element) => ({
      ...element,
      members: element.members.filter(isPublic),
      attributes: attributesOf(element),
    })),
    exports: elements.map(({ name, tagName }) => ({
      kind: 'custom-element-definition',
      name: tagName,
      declaration: { name, module },
    })),
  };
}

/** Keeps what a host page can use: the elements and their public members, in a stable order. */
const publicOnly = {
  name: 'public-only',
  /** @param {{ customElementsManifest: { modules: Module[] } }} phase */
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules = manifest.modules
      .map(elementsOnly)
      .filter(({ declarations }) => declarations.length > 0)
      .sort((a, b) => (a.path < b.path ? -1 : 1));
  },
};

export default {
  globs: ['src/**/*.ts'],
  exclude: ['src/{builder,player,results,wordpress}/**'],
  litelement: true,
  packagejson: false,
  plugins: [publicOnly],
};
