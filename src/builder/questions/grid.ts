// The questions as cells under roles, and the edits that the table makes. Each edit gives a new grid.
import {
  formatQuestions,
  isKey,
  letterOf,
  markAnswer,
  refersToOthers,
  rightColumn,
  tableOf,
  writeTable,
  type Question,
  type Role,
} from 'maze-game-element/core';

export interface Grid {
  /** A column whose role cannot be told has none. */
  roles: (Role | undefined)[];
  headings: string[];
  rows: string[][];
  /** Each row's line in the text. */
  lines: number[];
  doubt?: string;
  /** A line that a comma has split. Writing its cells down would hide the fault. */
  splitLine?: number;
}

const CHOICES_MADE = 3;

export const holdsChoice = (role?: Role): boolean =>
  role === 'answer' || role === 'wrong' || role === 'choice';

const saysWhatIsRight = (role?: Role) => role === 'answer' || isKey(role);

/** The grid of a text, unless it has none. Aiken shows as the table of its `questions`. */
export function gridOf(text: string, questions?: Question[]): Grid | undefined {
  try {
    const { roles, headings, rows, doubt, splitLine } =
      tableOf(text) ?? tableOf(formatQuestions(questions!))!;
    const isUsed = (x: number) => roles[x] !== 'ignored' || rows.some(({ cells }) => cells[x]);
    const columns = [...roles.keys()].filter(isUsed);
    if (!roles.includes('answer') && !roles.some(isKey) && !doubt) return undefined;
    return {
      roles: columns.map((x) => roles[x]),
      headings: columns.map((x) => headings[x] ?? ''),
      rows: rows.map(({ cells }) => columns.map((x) => cells[x] ?? '')),
      lines: rows.map(({ line }) => line),
      doubt,
      splitLine,
    };
  } catch {
    return undefined;
  }
}

/** What the grid still lacks before it can be written down. */
export function lackOf({ roles, splitLine }: Grid): string | undefined {
  if (splitLine)
    return `A comma has split a cell in line ${splitLine}. Put it right in the text above first.`;
  if (roles.includes(undefined)) return 'Say what each marked column holds.';
  if (!roles.includes('question')) return 'Say which column holds the questions.';
  if (roles.filter((role) => role === 'question')[1]) return 'Only one column can hold the questions.';
  if (roles.filter(saysWhatIsRight)[1]) return 'Only one column can hold the right answers, or name them.';
  if (roles.some(isKey)) return roles.includes('choice') ? undefined : 'Say which columns hold the choices.';
  return roles.includes('answer') ? undefined : 'Say which column holds the right answers, or names them.';
}

export const textOf = ({ roles, rows, headings }: Grid): string =>
  writeTable(roles as Role[], rows, headings);

/** Gives a column its role, and the others the roles that go with it. */
export function withRole(grid: Grid, column: number, picked: Role): Grid {
  // No other column gives its role up, as the arrow keys pass through roles on their way.
  const roles = grid.roles.with(column, picked);
  // Beside a key the others are choices, and beside a right answer they are wrong.
  const others = roles.some(isKey) ? 'choice' : roles.includes('answer') && 'wrong';
  return {
    ...grid,
    roles: roles.map((role) => (others && (role === 'choice' || role === 'wrong') ? others : role)),
  };
}

function withRow(grid: Grid, y: number, change: (cells: string[]) => void): Grid {
  const rows = [...grid.rows];
  change((rows[y] = [...(rows[y] ?? grid.roles.map(() => ''))]));
  return { ...grid, rows };
}

/** Names the right answers in a last column, so that another can be right without moving. */
function withKeyColumn(grid: Grid): Grid {
  const answer = grid.roles.indexOf('answer');
  return {
    ...grid,
    roles: [...grid.roles.map((role) => (holdsChoice(role) ? 'choice' : role)), 'textKey'],
    rows: grid.rows.map((cells) => [...cells, cells[answer]]),
  };
}

export function withRight(grid: Grid, y: number, x: number): Grid {
  const { roles } = grid;
  const key = roles.findIndex(isKey);
  if (key < 0 && grid.rows[y].some((cell, at) => holdsChoice(roles[at]) && refersToOthers(cell)))
    return withRight(withKeyColumn(grid), y, x);
  const place = roles.slice(0, x).filter((role) => role === 'choice').length;
  const keys: Partial<Record<Role, string>> = {
    letterKey: letterOf(place),
    numberKey: `${place + 1}`,
    zeroKey: `${place}`,
  };
  return withRow(grid, y, (cells) => {
    const answer = roles.indexOf('answer');
    if (key >= 0) cells[key] = keys[roles[key]!] ?? cells[x];
    else [cells[answer], cells[x]] = [cells[x], cells[answer]];
  });
}

/** A key that repeats the right choice follows a change to it. */
export function withCell(grid: Grid, y: number, x: number, text: string): Grid {
  const edited = withRow(grid, y, (cells) => (cells[x] = text.trim()));
  const wasRight = grid.roles[x] === 'choice' && rightColumn(grid.roles, grid.rows[y] ?? []) === x;
  return wasRight ? withRight(edited, y, x) : edited;
}

export const withoutRow = (grid: Grid, y: number): Grid => ({ ...grid, rows: grid.rows.toSpliced(y, 1) });

export const withColumn = (grid: Grid, role: Role, x = grid.roles.length): Grid => ({
  ...grid,
  roles: grid.roles.toSpliced(x, 0, role),
  headings: grid.headings.toSpliced(x, 0, ''),
  rows: grid.rows.map((cells) => cells.toSpliced(x, 0, '')),
});

export const withChoiceColumn = (grid: Grid): Grid =>
  withColumn(grid, grid.roles.some(isKey) ? 'choice' : 'wrong', grid.roles.findLastIndex(holdsChoice) + 1);

export function withPicture(grid: Grid, y: number, name: string): Grid {
  const roomy = (['picture', 'alt'] as const).reduce(
    (grid, role) => (grid.roles.includes(role) ? grid : withColumn(grid, role)),
    grid,
  );
  return withCell(roomy, y, roomy.roles.indexOf('picture'), name);
}

/** Another answer that was accepted belongs to the old side. */
export const swapSides = (questions: Question[]): string =>
  formatQuestions(
    questions.map((question) => ({
      ...question,
      text: question.answer,
      answer: question.text,
      accepted: [],
    })),
  );

/** Gives each question wrong choices from the other rows' answers, but none that is right for it too. */
export function makeChoices(questions: Question[]): string {
  return formatQuestions(
    questions.map((question) => {
      const rights = questions.filter(({ text }) => text === question.text);
      const left = questions.map(({ answer }) => answer);
      const choices = [question.answer];
      while (left.length && choices.length <= CHOICES_MADE) {
        const [other] = left.splice(Math.floor(Math.random() * left.length), 1);
        const taken = [...rights, ...choices.map((answer) => ({ ...question, answer }))];
        if (taken.every((one) => markAnswer(one, other) !== 'right')) choices.push(other);
      }
      return choices[1] ? { ...question, choices, accepted: [] } : question;
    }),
  );
}
