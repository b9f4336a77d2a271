import type { Probe } from './courier.js';

const PATIENCE_MILLISECONDS = 10_000;
/** Leaving a page cuts off its requests just before it ends, which says nothing of the server. */
const LEAVING_MILLISECONDS = 500;

const pageAnswers = (): Promise<boolean> =>
  fetch(location.href, {
    method: 'HEAD',
    cache: 'no-store',
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  }).then(
    ({ status }) => status < 500,
    () => new Promise((resolve) => setTimeout(resolve, LEAVING_MILLISECONDS, false)),
  );

/** Asks for this page again, as Moodle reports success for a commit that it made offline. */
export function createProbe(): Probe {
  // A page that has only just loaded and cannot ask for itself never can, as in an app that plays it from disk.
  const mayAsk = pageAnswers();
  // Nor does a device's word count if it called itself offline then.
  const wasOnline = navigator.onLine;
  return async () => (navigator.onLine || !wasOnline) && (!(await mayAsk) || pageAnswers());
}
