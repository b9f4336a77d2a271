/** Splits text so that every odd part is the TeX that stood between `\(` and `\)`. */
export const splitTex = (text: string): string[] => text.split(/\\\(((?:[^\\]|\\[^()]){1,999})\\\)/);

export const hasTex = (text: string): boolean => splitTex(text).length > 1;

const SIGNS: Record<string, string> = {
  times: '×',
  div: '÷',
  cdot: '·',
  pi: 'π',
  degree: '°',
  le: '≤',
  ge: '≥',
  ne: '≠',
  pm: '±',
};

const grouped = (tex: string) => (/^-?[\w.√^]+$/.test(tex) ? tex : `(${tex})`);

const typedForm = (tex: string) =>
  tex
    .replace(/\^\{?\\circ\}?/g, '°')
    .replace(/\\sqrt(?![a-z])/g, '√')
    .replace(/(?<=[\^_√])\{([^{}]*)\}/g, (_, part: string) => grouped(part))
    .replace(/(?<=frac) ?(\d)(\d)/g, '{$1}{$2}')
    .replace(
      /\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g,
      (_, over: string, under: string) => ` ${grouped(over)}/${grouped(under)}`,
    )
    .replace(/\\(left|right|text|mathrm)\b|\\[,;! ]|\\(?=%)/g, ' ')
    .replace(/\\([a-z]+)/gi, (_, name: string) => (Object.hasOwn(SIGNS, name) ? SIGNS[name] : ` ${name} `))
    .replace(/[{}]/g, '')
    .trim();

/** Writes simple TeX as it is typed or spoken: `\(\frac{1}{2}\)` becomes `1/2`. */
export const withoutTex = (text: string): string =>
  splitTex(text)
    .map((part, index) => (index % 2 ? typedForm(part) : part))
    .join('');
