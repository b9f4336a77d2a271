import { DomHandler, DomUtils } from 'htmlparser2';
import { fail } from '../../play/text.js';
import { readingOf, type Question, type Reading, type Skipped } from '../question.js';
import { contentIn, plainContent, type Content } from './html.js';
import { questionOf, RANGE, shortAnswerOf, unplayable } from './item.js';
import { scanMarkup } from './markup.js';

type Tag = ReturnType<typeof DomUtils.getElementsByTagName>[number];

const childrenOf = (parent: { children: Tag['children'] } | undefined, name: string) =>
  DomUtils.getElementsByTagName(name, parent?.children ?? [], false);

const textOf = (parent: Tag | undefined, name: string) =>
  DomUtils.textContent(childrenOf(parent, name)).trim();

/** Reads an element's text, with the pictures that it carries as `data:` URLs. */
function contentOf(tag: Tag | undefined): Content {
  const content = contentIn(tag?.attribs.format ?? 'moodle', textOf(tag, 'text'));
  for (const picture of content.pictures) {
    const name = picture.src.split('?')[0].split('/').at(-1)!;
    const file = childrenOf(tag, 'file').find(({ attribs }) =>
      [attribs.name, encodeURIComponent(attribs.name)].includes(name),
    );
    const type = name.split('.').at(-1)!.toLowerCase().replace('jpg', 'jpeg').replace('svg', 'svg+xml');
    if (file) picture.src = `data:image/${type};base64,${DomUtils.textContent(file).replace(/\s/g, '')}`;
  }
  return content;
}

function convert(question: Tag): Question | Skipped | [] {
  const { type = '' } = question.attribs;
  const part = (name: string, parent = question) => contentOf(childrenOf(parent, name)[0]);
  const tags = childrenOf(question, 'answer');
  const stem = part('questiontext');
  const item = (kind: 'choice' | 'typed', content: (tag: Tag) => Content) => ({
    kind,
    stem,
    feedback: part('generalfeedback').text,
    answers: tags.map((tag) => ({
      content: content(tag),
      credit: +tag.attribs.fraction || 0,
      feedback: part('feedback', tag).text,
    })),
  });
  const typed = (tag: Tag) => plainContent(textOf(tag, 'text'));
  const skip = (reason: string) => ({ text: stem.text, reason });
  switch (type) {
    case 'category':
      return [];
    case 'multichoice':
      return questionOf(item('choice', contentOf));
    case 'truefalse':
      return questionOf(
        item('choice', (tag) =>
          plainContent(textOf(tag, 'text').replace(/^[tf]/, (first) => first.toUpperCase())),
        ),
      );
    case 'shortanswer':
      return textOf(question, 'usecase') === '1'
        ? skip('Its answer depends on capital letters, which are not marked.')
        : shortAnswerOf(item('typed', typed));
    case 'numerical':
      return tags.some((tag) => +tag.attribs.fraction >= 100 && +textOf(tag, 'tolerance'))
        ? skip(RANGE)
        : shortAnswerOf(item('typed', typed));
    default:
      return skip(unplayable(type));
  }
}

export function readMoodleXml(text: string): Reading {
  // The parser would close what is open, and a question might then lack its last choices.
  if (!text.includes('</quiz>')) fail('bad-file', 'This Moodle XML file is cut short. Export it again.');
  const tree = new DomHandler(undefined, { xmlMode: true });
  scanMarkup(text, tree, { xmlMode: true });
  const [quiz] = childrenOf(tree.root, 'quiz');
  return readingOf(childrenOf(quiz, 'question').flatMap(convert));
}
