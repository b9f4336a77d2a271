import type { Connection } from './connection.js';
import { Courier, type Probe } from './courier.js';
import type { Values } from './dialects.js';
import { Freshness } from './freshness.js';
import { listen, type Answer, type ReportedGame, type Win } from './game.js';
import { Interactions } from './interactions.js';
import {
  isTried,
  percent,
  readProgress,
  scoreOf,
  withMark,
  writeProgress,
  type Progress,
} from './progress.js';
import type { Standing } from './standing.js';

/** What the teacher chose. */
export interface Grading {
  /** A name for each of the game's questions. */
  questions: string[];
  /** Letters and digits that change when the questions do. */
  quiz: string;
  /** From 0 to 100. */
  passMark: number;
  /** Whether each play after a win is marked afresh, and the best one counts. */
  bestAttempt: boolean;
}

/** The page that a reporter works in. */
interface ReporterPage {
  /** Names the activity, the same in every tab. */
  activity: string;
  reachable: Probe;
  show(standing: Standing): void;
}

const STATES_TO_SAVE = ['paused', 'roundwon', 'lost'];
const FINISHED = ['completed', 'passed', 'failed'];

/** One session of one learner: resumes their game, and keeps the LMS told. */
export class ScormReporter {
  #game: ReportedGame;
  #lms: Connection;
  #grading: Grading;
  #page: ReporterPage;
  #progress: Progress;
  #courier: Courier;
  #freshness: Freshness;
  #interactions: Interactions;
  #mode: string;
  /** The grade that the LMS had on opening, which may be for other questions. */
  #openingScore?: number;
  #playScore?: number;
  #began = performance.now();
  /** Whether the learner has done anything since the last commit. */
  #played = false;

  /** `lms` must be initialised. */
  constructor(game: ReportedGame, lms: Connection, grading: Grading, page: ReporterPage) {
    const { names } = lms.dialect;
    this.#game = game;
    this.#lms = lms;
    this.#grading = grading;
    this.#page = page;
    // `entry` is not asked: some LMSs say `ab-initio` on a resume. Some give no mode.
    this.#mode = lms.get(names.mode);
    this.#progress = readProgress(lms.get('cmi.suspend_data'), grading.quiz);
    this.#interactions = new Interactions(lms, grading.quiz, grading.questions);
    const known = Object.fromEntries(
      [names.score, names.completion, names.success].map((name) => [
        name,
        lms.get(name).replace('unknown', ''),
      ]),
    );
    this.#openingScore = scoreIn(known[names.score]);
    this.#courier = new Courier(lms, known, page.reachable, () => this.#show());
    this.#freshness = new Freshness(
      lms.home,
      `${page.activity} ${lms.get(names.learner)}`,
      () => this.#courier.failing,
      () => (this.#courier.stop(), this.#show()),
    );
  }

  async start(): Promise<void> {
    const game = this.#game;
    this.#show();
    if (!this.#freshness.stale) this.#courier.send(this.#recording ? this.#result() : this.#visit());
    await game.loaded;
    // A save from before the teacher changed the maze is refused, and the game starts anew.
    if (this.#progress.save) await game.restore(this.#progress.save).catch(() => {});
    const timed = game.localName === 'bubble-game' || game.level?.time || game.view?.lives;
    if (timed && game.state === 'playing') game.pause();

    const hear = <Detail>(type: string, react?: (detail: Detail) => void) =>
      listen<Detail>(game, type, (detail) => {
        this.#freshness.played();
        this.#played = true;
        react?.(detail);
      });
    hear('move');
    hear<Answer>('answer', (answer) => this.#answered(answer));
    // Stage 0 is a bubble level that the learner brought, and may have written.
    hear<Win>('win', (win) => win.stage === 0 || this.#won(win));
    hear<{ state: string }>('statechange', ({ state }) => STATES_TO_SAVE.includes(state) && this.commit());
  }

  /** Sends what is new or was lost. A page that nobody has played in has nothing to say. */
  commit(answers: Values = {}): void {
    if (this.#freshness.stale) return;
    if (!this.#recording || !this.#played) return this.#courier.send();
    const lms = this.#lms;
    const saveWithin = (room: number) => this.#game.save(room) || this.#progress.save;
    this.#played = false;
    this.#freshness.wrote();
    this.#setTime();
    this.#courier.send({
      'cmi.suspend_data': writeProgress(this.#progress, lms.dialect.capacity, saveWithin),
      ...this.#result(),
      ...answers,
    });
  }

  /** A stale page does not even finish, which would make the LMS write its copy. */
  finish(): void {
    this.commit();
    if (this.#freshness.stale) return;
    if (this.#recording) this.#setTime();
    this.#lms.send('finish');
    this.#freshness.leave();
  }

  get #recording(): boolean {
    return this.#mode !== 'review' && this.#mode !== 'browse';
  }

  #setTime(): void {
    this.#lms.set(this.#lms.dialect.sessionTime(performance.now() - this.#began));
  }

  /** What to say of a look that is not graded. */
  #visit(): Values {
    const { names, browsed } = this.#lms.dialect;
    const unopened = ['', 'not attempted'].includes(this.#lms.get(names.completion));
    // Without `suspend`, SCORM 2004 forgets the learner's first tries.
    return { [names.exit]: 'suspend', ...(unopened && browsed) };
  }

  #result(): Values {
    const { dialect } = this.#lms;
    const { score } = this.#progress;
    return {
      ...(score !== undefined && dialect.score(Math.max(score, this.#openingScore ?? 0))),
      ...this.#status(),
      [dialect.names.exit]: 'suspend',
    };
  }

  /** Incomplete until the game is won, since Moodle reopens anything else for review only. */
  #status(): Values {
    const lms = this.#lms;
    const { names, status } = lms.dialect;
    const { won } = this.#progress;
    if (won) return status(this.#passed || lms.get(names.success) === 'passed' ? 'passed' : 'failed');
    const finished = [names.completion, names.success].some((name) => FINISHED.includes(lms.get(name)));
    return finished ? {} : status('incomplete');
  }

  get #passed(): boolean {
    return (this.#progress.score ?? 0) >= this.#grading.passMark;
  }

  #show(): void {
    const { arrived, failing } = this.#courier;
    const { stale } = this.#freshness;
    const { score = 0 } = this.#progress;
    const previewed = this.#mode === 'browse';
    const recorded = stale ? undefined : scoreIn(arrived[this.#lms.dialect.names.score]);
    const play = this.#playScore;
    this.#page.show({
      recorded,
      // An LMS may round to whole numbers.
      inherited: (recorded ?? 0) - score >= 1,
      play,
      passed: (previewed || this.#passed) && (play ?? 100) >= this.#grading.passMark,
      unmarked: !previewed && !this.#grading.bestAttempt && (play ?? 0) > score,
      notice: stale ? 'stale' : !this.#recording ? 'ungraded' : failing ? 'unsaved' : undefined,
    });
  }

  #raiseScore(score: number): void {
    this.#progress.score = Math.max(score, this.#progress.score ?? 0);
  }

  #answered(answer: Answer): void {
    if (!this.#recording) return;
    const progress = this.#progress;
    const counts = !isTried(progress.marks, answer.index);
    if (counts) progress.marks = withMark(progress.marks, answer.index, answer.correct);
    this.#raiseScore(scoreOf(progress.marks, this.#grading.questions.length));
    this.commit(this.#interactions.add(answer, counts && !progress.won));
  }

  #won({ questions, firstTry = 0 }: Win): void {
    this.#playScore = questions && percent(firstTry, questions);
    if (this.#recording) {
      this.#progress.won = true;
      if (!questions) this.#raiseScore(100);
      if (this.#grading.bestAttempt) this.#progress.marks = '';
      this.commit();
    }
    this.#show();
  }
}

const scoreIn = (value: Values[string]) => (`${value}` && !isNaN(+value) ? percent(+value, 100) : undefined);
