// What mail, chat and link scanners do to a link.
const safeLink = (link: string) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=05%7C02%7C&reserved=0`;

const redirect = (link: string) =>
  `https://www.google.com/url?q=${encodeURIComponent(link)}&sa=D&source=editors`;

const wrapped = (text: string, width: number, lineBreak: string) =>
  text.match(new RegExp(`.{1,${width}}`, 'g'))!.join(lineBreak);

export const CARRIERS = {
  plain: (link) => link,
  sentence: (link) => `Here is mine (${link}). Thanks!`,
  safeLink,
  redirect,
  twoScanners: (link) => safeLink(redirect(link)),
  html: (link) => `<a href="${link.replaceAll('&', '&amp;')}">my link</a>`,
  spreadsheet: (link) => `2027-01-04,"${link}",yes`,
  quotedMail: (link, width) => `> > ${wrapped(safeLink(link), width, '\r\n> > ')}\r\n> Bye`,
  mailSource: (link, width) => wrapped(link.replaceAll('=', '=3D'), width, '=\r\n'),
  softBreaks: (link, width) => wrapped(link, width, '\u200b'),
} satisfies Record<string, (link: string, width: number) => string>;
