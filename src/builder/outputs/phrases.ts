import type { Game } from '../../player/game.js';

const en = {
  name: 'Name',
  date: 'Date',
  key: 'Answer key',
  target: 'Target',
  grade: 'Recorded grade',
  play: 'This play',
  passMark: 'Pass mark',
  finished: 'Finished',
  unmarked: 'Only your first try at each question counts.',
  inherited: 'This grade is from earlier questions in this activity.',
  stale:
    'This page is out of date, so nothing that you do here is saved. Leave the activity and open it again.',
  unsaved:
    'Your result was not saved yet. Keep this page open and check your connection. If this notice stays, tell your teacher.',
  ungraded: 'Review only: playing now does not change your grade.',
};

/** The words that outputs put around a game. All but English are model-translated. */
const PHRASES: Partial<Record<string, typeof en>> = {
  es: {
    name: 'Nombre',
    date: 'Fecha',
    key: 'Soluciones',
    target: 'Objetivo',
    grade: 'Nota registrada',
    play: 'Esta partida',
    passMark: 'Nota para aprobar',
    finished: 'Terminado',
    unmarked: 'Solo cuenta tu primer intento en cada pregunta.',
    inherited: 'Esta nota es de preguntas anteriores de esta actividad.',
    stale:
      'Esta página está desactualizada y no se guarda nada de lo que hagas aquí. Sal de la actividad y ábrela de nuevo.',
    unsaved:
      'Tu resultado aún no se ha guardado. Deja esta página abierta y comprueba la conexión. Si este aviso sigue, avisa a tu docente.',
    ungraded: 'Solo repaso: jugar ahora no cambia tu nota.',
  },
  fr: {
    name: 'Nom',
    date: 'Date',
    key: 'Corrigé',
    target: 'Objectif',
    grade: 'Note enregistrée',
    play: 'Cette partie',
    passMark: 'Note requise',
    finished: 'Terminé',
    unmarked: 'Seul ton premier essai compte pour chaque question.',
    inherited: 'Cette note vient d’anciennes questions de cette activité.',
    stale:
      'Cette page n’est plus à jour : rien de ce que tu fais ici n’est enregistré. Quitte l’activité et ouvre-la à nouveau.',
    unsaved:
      'Ton résultat n’a pas été enregistré pour l’instant. Garde cette page ouverte et vérifie ta connexion. Si ce message reste, préviens ton professeur.',
    ungraded: 'Révision seulement : jouer maintenant ne change pas ta note.',
  },
  de: {
    name: 'Name',
    date: 'Datum',
    key: 'Lösungen',
    target: 'Ziel',
    grade: 'Gespeichertes Ergebnis',
    play: 'Dieses Spiel',
    passMark: 'Bestanden ab',
    finished: 'Fertig',
    unmarked: 'Bei jeder Frage zählt nur dein erster Versuch.',
    inherited: 'Dieses Ergebnis stammt von früheren Fragen dieser Aktivität.',
    stale:
      'Diese Seite ist veraltet. Was du hier tust, wird nicht gespeichert. Verlasse die Aktivität und öffne sie neu.',
    unsaved:
      'Dein Ergebnis wurde noch nicht gespeichert. Lass diese Seite offen und prüfe die Verbindung. Wenn dieser Hinweis bleibt, sag deiner Lehrkraft Bescheid.',
    ungraded: 'Nur zur Ansicht: Wenn du jetzt spielst, ändert sich dein Ergebnis nicht.',
  },
  pt: {
    name: 'Nome',
    date: 'Data',
    key: 'Respostas',
    target: 'Meta',
    grade: 'Nota registrada',
    play: 'Esta partida',
    passMark: 'Nota para passar',
    finished: 'Concluído',
    unmarked: 'Só conta a sua primeira tentativa em cada pergunta.',
    inherited: 'Esta nota é de perguntas anteriores desta atividade.',
    stale:
      'Esta página está desatualizada, e nada do que você fizer aqui será salvo. Saia da atividade e abra-a de novo.',
    unsaved:
      'Seu resultado ainda não foi salvo. Mantenha esta página aberta e verifique a conexão. Se este aviso continuar, avise seu professor.',
    ungraded: 'Apenas revisão: jogar agora não muda sua nota.',
  },
  zh: {
    name: '姓名',
    date: '日期',
    key: '答案',
    target: '目标',
    grade: '已记录的成绩',
    play: '本次成绩',
    passMark: '及格线',
    finished: '已完成',
    unmarked: '每道题只计第一次作答。',
    inherited: '这个成绩来自本活动以前的题目。',
    stale: '此页面已过期，你在这里的操作不会被保存。请退出活动后重新打开。',
    unsaved: '你的成绩尚未保存。请保持此页面打开并检查网络连接。如果此提示一直显示，请告诉老师。',
    ungraded: '仅供复习：现在游玩不会改变你的成绩。',
  },
  ja: {
    name: '名前',
    date: '日付',
    key: '解答',
    target: '目標',
    grade: '記録された成績',
    play: '今回の結果',
    passMark: '合格点',
    finished: 'おわり',
    unmarked: '各問題の最初の解答だけが成績になります。',
    inherited: 'この成績は、この活動の以前の問題のものです。',
    stale: 'このページは古いため、ここでの操作は保存されません。活動を閉じて、もう一度開いてください。',
    unsaved:
      '結果はまだ保存されていません。このページを開いたまま、接続を確認してください。この表示が消えないときは、先生に知らせてください。',
    ungraded: '復習モードです。いま遊んでも成績は変わりません。',
  },
  ar: {
    name: 'الاسم',
    date: 'التاريخ',
    key: 'الإجابات',
    target: 'الهدف',
    grade: 'الدرجة المسجّلة',
    play: 'هذه المحاولة',
    passMark: 'درجة النجاح',
    finished: 'انتهيت',
    unmarked: 'تُحتسب محاولتك الأولى فقط في كل سؤال.',
    inherited: 'هذه الدرجة من أسئلة سابقة في هذا النشاط.',
    stale: 'هذه الصفحة قديمة، ولن يُحفظ ما تفعله هنا. اخرج من النشاط ثم افتحه من جديد.',
    unsaved: 'لم تُحفظ نتيجتك بعد. أبقِ هذه الصفحة مفتوحة وتحقق من الاتصال. إذا بقي هذا التنبيه فأخبر معلمك.',
    ungraded: 'للمراجعة فقط: اللعب الآن لا يغيّر درجتك.',
  },
};

export const phrasesOf = ({ lang = '' }: Game): typeof en => PHRASES[lang] ?? en;
