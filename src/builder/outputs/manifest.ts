import { escaped } from './markup.js';

const VERSIONS = {
  '1.2': {
    schemaVersion: '1.2',
    namespaces: {
      xmlns: 'http://www.imsproject.org/xsd/imscp_rootv1p1p2',
      'xmlns:adlcp': 'http://www.adlnet.org/xsd/adlcp_rootv1p2',
    },
    scormType: 'adlcp:scormtype',
    sequencing: '',
  },
  '2004': {
    schemaVersion: '2004 4th Edition',
    namespaces: {
      xmlns: 'http://www.imsglobal.org/xsd/imscp_v1p1',
      'xmlns:adlcp': 'http://www.adlnet.org/xsd/adlcp_v1p3',
      'xmlns:imsss': 'http://www.imsglobal.org/xsd/imsss',
    },
    scormType: 'adlcp:scormType',
    // Without this the LMS may call an unfinished game completed and passed.
    sequencing: `
        <imsss:sequencing>
          <imsss:deliveryControls completionSetByContent="true" objectiveSetByContent="true"/>
        </imsss:sequencing>`,
  },
};

type ScormVersion = keyof typeof VERSIONS;

/**
 * The manifest of one SCO that starts at `index.html`. It names no mastery score, by which Moodle would fail
 * a learner who has not finished. The item's identifier is fixed, so an LMS keeps grades when a zip is replaced.
 */
export function manifest(version: ScormVersion, id: string, title: string, files: string[]): string {
  const { schemaVersion, namespaces, scormType, sequencing } = VERSIONS[version];
  const declarations = Object.entries(namespaces).map(([name, uri]) => `\n  ${name}="${uri}"`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="maze-game-${id}" version="1"${declarations.join('')}>
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>${schemaVersion}</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escaped(title)}</title>
      <item identifier="game" identifierref="page">
        <title>${escaped(title)}</title>${sequencing}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" ${scormType}="sco" href="index.html">
      ${files.map((file) => `<file href="${file}"/>`).join('\n      ')}
    </resource>
  </resources>
</manifest>
`;
}
