/** Splits text so that every odd part is the TeX that stood between `\(` and `\)`. */
export const splitTex = (text: string): string[] => text.split(/\\\(((?:[^\\]|\\[^()]){1,999})\\\)/);

export const hasTex = (text: string): boolean => splitTex(text).length > 1;

const SIGNS: Partial<Record<string, string>> = {
  times: '×',
  div: '÷',
  cdot: '·',
  pi: 'π',
  sqrt: '√',
  le: '≤',
  ge: '≥',
  ne: '≠',
  pm: '±',
};

/** Writes simple TeX as it is typed or spoken: `\(\frac{1}{2}\)` becomes `1/2`. */
export const withoutTex = (text: string): string =>
  splitTex(text)
    .map((part, index) =>
      index % 2
        ? part
            .replace(
              /\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g,
              (_, ...sides: string[]) =>
                ` ${sides
                  .slice(0, 2)
                  .map((side) => (/^[\w.]+$/.test(side) ? side : `(${side})`))
                  .join('/')}`,
            )
            .replace(/\\(left|right|text|mathrm)\b|\\[,;! ]|\\(?=%)/g, ' ')
            .replace(/\\([a-z]+)/gi, (_, name: string) => SIGNS[name] ?? ` ${name} `)
            .replace(/[{}]/g, '')
            .trim()
        : part,
    )
    .join('');
