import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { formatQuestions, parseQuestions } from '../../src/core.js';
import { createQuestion } from '../../src/quiz/question.js';
import { errorOf, holds } from '../helpers/mazes.js';

const PETS = [
  { text: 'Which barks?', answer: 'Dog', choices: ['Cat', 'Dog', 'Hen'] },
  { text: 'Which purrs?', answer: 'Cat', choices: ['Cat', 'Dog', 'Hen'] },
  { text: 'Which clucks?', answer: 'Hen', choices: ['Cat', 'Dog', 'Hen'] },
];

/** The pets under some headings. In `row`, `$` is the question and its choices, `@` the key and `#` the row's number. */
const pets = (headings: string, keys: string, row = '$,@') =>
  [
    headings,
    ...PETS.map(({ text, choices }, y) =>
      row
        .replace('#', `${y + 1}`)
        .replace('@', keys.split('|')[y])
        .replace('$', `${[text, ...choices]}`),
    ),
  ].join('\n');

describe('a table', () => {
  describe('finds its key', () => {
    const forms = {
      'as letters': pets('Question,A,B,C,Answer key', 'B|a|(C)'),
      'as letters with their text': pets('Question,A,B,C,Answer', 'B. Dog|A) Cat|C. Hen'),
      'as numbers from 1': pets('Question,A,B,C,Correct', '2|1|3'),
      'as numbers from 0': pets('question,answer1,answer2,answer3,correct_answer', '1|0|2'),
      'as text': pets('Question,Option 1,Option 2,Option 3,Answer', 'Dog|cat|Hen.'),
      'as the name of a column': pets('Question,option1,option2,option3,answer', 'option2|option1|Option 3'),
      'as text, with no headings': pets('', 'Dog|Cat|Hen'),
      'given twice': pets('Question,A,B,C,Answer,Correct letter', 'Dog,B|Cat,A|Hen,C'),
      'among row numbers, topics and time limits': pets(
        'No.,Topic,Question,A,B,C,Time,Answer,Foo',
        'B|A|C',
        '#,Pets,$,20,@,x#',
      ),
      'beside a weaker word for a question': pets(
        'Term,Q,Question,A,B,C,Answer',
        'B|A|C',
        'Week # of term,#a,$,@',
      ),
      'beside the numbers of the questions': pets('Question,Question text,A,B,C,Answer', 'B|A|C', '1.#,$,@'),
      'beside points for being right': pets('Question,A,B,C,Answer,Points if correct', 'B|A|C', '$,@,2'),
      'beside praise': pets('Question,A,B,C,Answer,Feedback if correct', 'B|A|C', '$,@,Well done'),
      'under titles': pets('My quiz,,\nClass 4,2027,\nQuestion,A,B,C,Answer', 'B|A|C'),
      'under unknown headings that the keys prove': pets('Question,First,Second,Third,Answer', 'B|A|C'),
      'by the headings of columns out of order': `Correct,C,B,A,Question\n${PETS.map(({ text }, y) => `${'BAC'[y]},Hen,Dog,Cat,${text}`).join('\n')}`,
      'by the headings of columns with a gap': pets('Question,A,C,D,Answer', 'C|A|D'),
      'in a Markdown fence': `\`\`\`csv\n${pets('Question,A,B,C,Answer', 'B|A|C')}\n\`\`\``,
      'in Spanish': pets('Pregunta,Opción A,Opción B,Opción C,Respuesta correcta', 'B|A|C'),
      'in French': pets('N°,Énoncé,Choix 1,Choix 2,Choix 3,Bonne réponse', '2|1|3', '#,$,@'),
      'in German': pets('Frage,Antwort 1,Antwort 2,Antwort 3,Lösung', '2|1|3'),
      'in Portuguese': pets('Questão,Alternativa A,Alternativa B,Alternativa C,Gabarito', 'B|A|C'),
      'in Chinese': pets('序号,题目,选项A,选项B,选项C,正确答案', 'B|A|C', '#,$,@'),
      'in Japanese': pets('問題文,選択肢１,選択肢２,選択肢３,正解', '②|①|③'),
      'in Arabic': pets('السؤال,الخيار أ,الخيار ب,الخيار ج,الإجابة الصحيحة', 'ب|أ|ج'),
      'in a language that we do not know': pets('Kysymys,A,B,C,Vastaus', 'B|A|C'),
      'beside a column that holds all the choices': `Question,Options,Answer\n${PETS.map(({ text, answer }) => `${text},Cat|Dog|Hen,${answer}`).join('\n')}`,
    };
    for (const [name, text] of Object.entries(forms))
      it(name, () => expect(parseQuestions(text)).to.eql(PETS));
  });

  describe('has no question or choice in', () => {
    const forms = {
      'row numbers': '1,Which barks?,Dog,Cat\n2,Which hoots?,Owl,Hen',
      topics: 'Pets,Which barks?,Dog,Cat\nPets,Which hoots?,Owl,Hen',
      pictures: 'Which barks?,Dog,Cat,dog.jpg\nWhich hoots?,Owl,Hen',
      'headings from a worksheet': 'Aufgabe;Richtig;Falsch\nWhich barks?;Dog;Cat\nWhich hoots?;Owl;Hen',
      'time limits': 'Which barks?,Dog,Cat,20\nWhich hoots?,Owl,Hen,30',
      'a column under an unknown heading':
        'Question,Right,Wrong,Foo\nWhich barks?,Dog,Cat,Ox\nWhich hoots?,Owl,Hen,Elk',
      'headings that do not name the question':
        'Item,Right answer,Wrong answer\nWhich barks?,Dog,Cat\nWhich hoots?,Owl,Hen',
      'repeated headings':
        'Question,Right,Wrong\nWhich barks?,Dog,Cat\nQuestion,Right,Wrong\nWhich hoots?,Owl,Hen',
    };
    for (const [name, text] of Object.entries(forms)) {
      it(name, () => {
        expect(parseQuestions(text)).to.eql([
          { text: 'Which barks?', answer: 'Dog', choices: ['Dog', 'Cat'] },
          { text: 'Which hoots?', answer: 'Owl', choices: ['Owl', 'Hen'] },
        ]);
      });
    }
  });

  describe('keeps to the plain form for', () => {
    const forms = [
      'Which is a vowel?,A,B,C\nWhich is least?,1,2,3',
      'Dogs bark,Right,Wrong\nCats bark,Wrong,Right',
      'Is it so?,Correct,Incorrect',
      'Ask the time in French,Quelle heure est-il ?,Il est midi,Merci',
      'Pick the question.,Is it raining today?,It is raining.,What rain!',
      'Which is not a number?,Blue,7,12\nWhat is 5 divided by 0?,Undefined,0,5',
      'Sides of a hexagon?,six,5,8\nOf a square?,four,5,3\nA young dog?,puppy',
      'Which is a document?,essay.docx,cat.jpg,song.mp3',
      'Voy ___ Madrid,a,en,de\nVamos ___ comer,a,en,de\nLlego ___ las dos,a,de,por',
      'Dog?,Hund,Not sure\nCat?,Katze,Not sure\nOwl?,Eule,Not sure',
      '1,one,two\n2,two,three\n3,three,one',
      'Capital of Peru?,Lima,Quito\n2 + 2?,4,5\nA young dog?,puppy',
      '9 × 11?,99,100\n2 + 2?,4,5',
      'Is it big?,Yes,No,Maybe\nIs it red?,No,Yes,Maybe\nIs it old?,Yes,No,Maybe\nIs it wet?,No,Yes,Maybe',
      'It barks,What is a dog?,What is a cat?\nIt hoots,What is an owl?,What is a hen?',
    ];
    for (const text of forms) {
      it(JSON.stringify(text), () => {
        const read = parseQuestions(text).map(({ text, answer, choices }) => [
          text,
          ...new Set([answer, ...choices]),
        ]);
        expect(read.join('\n')).to.equal(text);
      });
    }
  });

  describe('is refused as ambiguous, and settled by the heading that the message gives, for', () => {
    const cases: Record<string, [text: string, heading: string, answers: string]> = {
      'a letter that is also a choice': ['Question,A,B,C,@\nSymbol of carbon?,C,H,O,C', 'Right text', 'C'],
      'the same, as a letter': ['Question,A,B,C,@\nSymbol of oxygen?,C,H,O,C', 'Right letter', 'O'],
      'numbers that may count from 0': [
        'Question,A,B,C,@\nBarks?,Cat,Dog,Hen,1',
        'Right number from 0',
        'Dog',
      ],
      'a number that is also a choice': [
        'Question,Option 1,Option 2,Option 3,@\n1 + 2?,2,3,4,2',
        'Right number',
        '3',
      ],
    };
    for (const [name, [text, heading, answers]] of Object.entries(cases)) {
      it(name, () => {
        const { code, message } = errorOf(() => parseQuestions(text.replace('@', 'Answer')));
        expect([code, message.includes(`"${heading}"`)]).to.eql(['ambiguous', true]);
        expect(`${parseQuestions(text.replace('@', heading)).map(({ answer }) => answer)}`).to.equal(answers);
      });
    }
  });

  describe('is refused as ambiguous for', () => {
    const forms = {
      'an unknown heading beside the answer': 'Question,Answer,Foo\nWhich barks?,Dog,Cat',
      'an unknown heading among the choices': 'Question,A,Foo,B,Answer\nWhich barks?,Cat,Hen,Dog,B',
      'choices with no key': 'Question,A,B\nWhich barks?,Cat,Dog',
      'letters with no headings': pets('', 'B|A|C'),
      'numbers with no headings': pets('', '2|1|3'),
      'numbers among numbers with no headings': '5 + 5?,8,10,12,2\n3 + 3?,6,7,8,1\n4 + 5?,7,8,9,3',
      'stars with no headings': 'Which barks?,Cat,*Dog\nWhich purrs?,*Cat,Dog',
      'what may be topics': 'Dog?,Hund,Pets\nCat?,Katze,Pets\nRed?,rot,Colours\nBlue?,blau,Colours',
      'what may be topics, first':
        'Pets,A dog is an animal that barks.,T\nPets,A cat is an animal that barks.,F',
      'what may be feedback':
        'Dogs bark,true,They do so to warn the others in their pack.\nCats bark,false,They mew and purr, and sometimes they hiss.'.replaceAll(
          ', and',
          ' and',
        ),
      'a key before the question': pets('', 'B|A|C', '@,$'),
      'a key that repeats before the question': pets('', '2|2|2', '@,$'),
      'an answer before the question': 'Dog,Which barks?,Cat,Hen',
      'a word that is translated by a question': 'Wo,Where?,Who,What\nWer,Who?,Where,When',
      'numbered pairs': '1,dog,Hund\n2,cat,Katze\n3,owl,Eule',
      'one time limit among numbers': '6 × 7?,42,30\n6 × 8?,48,30\n6 × 9?,54,30',
      'one topic': 'Dog?,Hund,Pets\nCat?,Katze,Pets\nOwl?,Eule,Pets',
      'what may be points': 'Dog?,Hund,Maus,1\nCat?,Katze,Kuh,2',
      'kinds of question': 'Which barks?,MC,Dog,Cat',
      'Blackboard’s form':
        'MC\tWhich barks?\tCat\tincorrect\tDog\tcorrect\nMC\tWhich purrs?\tCat\tcorrect\tDog\tincorrect',
      'T and F after True and False': 'Dogs bark.,True,False,T\nCats bark.,True,False,F',
      'a remark on the right choice': 'Which barks?,Cat,Dog (correct),Hen',
      'ticks under True and False': 'Question,True,False\nDogs bark,x,\nCats bark,,x',
      'flags under Right and Wrong': 'Frage;Richtig;Falsch\nHunde bellen;1;0\nKatzen bellen;0;1',
      'answers before their questions': 'Dog,Which one barks?\nOwl,Which one hoots?',
      'what may be headings': 'Kysymys,Vastaus\nMikä haukkuu?,koira\nMikä naukuu?,kissa',
    };
    for (const [name, text] of Object.entries(forms)) {
      it(name, () => expect(errorOf(() => parseQuestions(text)).code).to.equal('ambiguous'));
    }
  });

  describe('is refused at its line for', () => {
    const forms = {
      'a key that names no choice': pets('Question,A,B,C,Answer', 'B|E|C'),
      'a number out of range': pets('Question,A,B,C,Answer', '3|7|1'),
      'two right choices': pets('Question,A,B,C,Answer', 'B|"A,C"|C'),
      'two right letters, before the choices': 'Question,Correct,A,B,C\nEven?,A,2,3,5\nPrime?,AB,2,3,4',
      'a row that a comma has shifted': 'Question,A,B,Answer\nOne?,1,2,A\nTwo, please?,B,A,B',
      'inner quotes that are not doubled': 'A?,b\nB?,c\n"In "Goldilocks", who comes home?",Bears',
      ...Object.fromEntries(
        [
          '10 × 100?, 1,000',
          '10 × 100?,1,000',
          'Half of 3?, 1,5, 2',
          '25 × 50?,1,250',
          'cat,a small, furry pet',
        ].map((row) => [row, `One?,1\nTwo?,2\n${row}`]),
      ),
    };
    for (const [name, text] of Object.entries(forms)) {
      it(name, () =>
        expect(errorOf(() => parseQuestions(text))).to.include({ code: 'bad-question', line: 3 }),
      );
    }
  });

  for (const headings of ['Q,A', 'Question,A', 'Problem,Answer', 'Wort,Übersetzung', 'Mot,Traduction']) {
    it(`has the headings ${headings}`, () => {
      expect(parseQuestions(`${headings}\n2 + 2,4`)).to.eql([{ text: '2 + 2', answer: '4', choices: [] }]);
    });
  }

  it('finds a right answer among choices that carry their letters', () => {
    const [question] = parseQuestions('Question,Correct answer,Option A,Option B\nBarks?,Dog,A) Cat,B) Dog');
    expect([question.answer, question.choices.length]).to.eql(['B) Dog', 2]);
  });

  it('splits a column that holds all the wrong answers', () => {
    const [{ choices }] = parseQuestions('question,correct_answer,incorrect_answers\nBarks?,Dog,Cat|Hen');
    expect(choices).to.eql(['Dog', 'Cat', 'Hen']);
  });

  it('is not what a lettered question begins with', () => {
    const text = 'Given the points A, B, C, which statement is correct?';
    expect(parseQuestions(`${text}\nA. x\nB. y\nANSWER: B`)).to.eql([
      { text, answer: 'y', choices: ['x', 'y'] },
    ]);
  });

  it('takes a number with a comma in quotes', () => {
    expect(parseQuestions('10 × 100?, "1,000"\n10 × 10?,100,200').map(({ answer }) => answer)).to.eql([
      '1,000',
      '100',
    ]);
  });

  it('reads accepted answers, feedback and a picture', () => {
    const text =
      'Question,Answer,Also accept,Also accept,Explanation,Image,Alt text\nLegs?,4,four|IV,vier,Count them.,cat.png,A cat';
    expect(parseQuestions(text)).to.eql([
      {
        text: 'Legs?',
        answer: '4',
        choices: [],
        accepted: ['four', 'IV', 'vier'],
        feedback: 'Count them.',
        picture: { src: 'cat.png', alt: 'A cat' },
      },
    ]);
  });

  it('reads back whatever questions it writes', () => {
    const word = fc.oneof(
      fc.constantFrom(
        'A',
        'B',
        '1',
        '2',
        '000',
        '250',
        'Question',
        'ANSWER: A',
        'x\nA. y',
        '{=a ~b}',
        '"',
        'a;b',
        'a\tb',
        '1,000',
        'a, b?',
        'All of the above',
      ),
      fc.stringMatching(/^[a-z,"]{1,6}$/).filter((text) => /[a-z]/.test(text)),
    );
    const question = fc
      .record({
        text: word,
        choices: fc.array(word, { minLength: 1, maxLength: 4 }),
        right: fc.nat(),
        accepted: fc.array(word, { maxLength: 2 }),
        feedback: fc.option(word, { nil: undefined }),
      })
      .map(({ right, ...rest }) =>
        createQuestion({ ...rest, answer: rest.choices[right % rest.choices.length] }),
      );
    holds(
      fc.property(fc.array(question, { minLength: 1, maxLength: 5 }), (questions) => {
        expect(parseQuestions(formatQuestions(questions))).to.eql(questions);
      }),
      500,
    );
  });
});
