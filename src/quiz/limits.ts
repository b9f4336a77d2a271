export const MAX_QUESTIONS = 1000;
