// A stand-in for the ways of Moodle 4.5 that scorm-again does not have.
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Route } from './harness.js';

type Stored = Record<string, string>;

/** Runs in the LMS's page. It answers from `copy`, which was made when that page was served. */
function installApi(version: string, copy: Stored, mode: string, url: string): void {
  const old = version === '1.2';
  const values: Stored = { ...(old && { 'cmi.core.lesson_status': 'not attempted' }), ...copy };
  const sent = { ...values };
  const count = () => Object.keys(values).filter((name) => /^cmi\.interactions\.\d+\.id$/.test(name)).length;

  function Commit(): string {
    const changed = Object.fromEntries(
      Object.entries(values).filter(([name, value]) => !old || sent[name] !== value),
    );
    Object.assign(sent, changed);
    const request = new XMLHttpRequest();
    request.open('POST', url, false);
    try {
      request.send(JSON.stringify(changed));
      return `${request.status === 200}`;
    } catch {
      // Offline, or while the page is left.
      return `${navigator.sendBeacon(url, JSON.stringify(changed))}`;
    }
  }
  function Terminate(): string {
    if (values['cmi.core.lesson_status'] === 'not attempted') values['cmi.core.lesson_status'] = 'completed';
    return Commit();
  }
  const GetValue = (name: string) =>
    name.endsWith('mode') ? mode : name.endsWith('_count') ? `${count()}` : (values[name] ?? '');
  const SetValue = (name: string, value: string) =>
    +name.split('.')[2] > count() ? 'false' : ((values[name] = value), 'true');
  const Initialize = () => 'true';
  const API = {
    LMSInitialize: Initialize,
    LMSGetValue: GetValue,
    LMSSetValue: SetValue,
    LMSCommit: Commit,
    LMSFinish: Terminate,
  };
  Object.assign(
    window,
    old ? { API } : { API_1484_11: { Initialize, GetValue, SetValue, Commit, Terminate } },
  );
}

/** Adds one pupil's activity to a site: `/player`, or `/player?browse` for a preview. */
export function copyingLms(routes: Record<string, Route>, version: string) {
  // A page of an earlier test may still be sending.
  const url = `/commit/${randomUUID()}`;
  const commits = new EventEmitter();
  const lms = { record: {} as Stored, down: false, nextCommit: () => once(commits, 'commit') };
  routes['/player'] = (request, response) => {
    const settings = JSON.stringify([version, lms.record, request.url!.split('?')[1] ?? 'normal', url]);
    response.setHeader('content-type', 'text/html; charset=utf-8').end(
      `<!doctype html><script>(${installApi})(...${settings})</script>
      <body style="margin: 0"><div style="height: 300px"></div>
      <iframe name="sco" src="/course/index.html" width="900" height="680" style="border: 0"></iframe>`,
    );
  };
  routes[url] = async (request, response) => {
    const values = JSON.parse(await text(request));
    if (!lms.down) Object.assign(lms.record, values);
    commits.emit('commit');
    response.writeHead(lms.down ? 503 : 200).end();
  };
  return lms;
}
