import type { GlobalConfig } from 'payload'
import { allow } from '../../../platform/access/rules'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { fixedPartFields } from '../home/fixed-part-fields'
import { addFixedParts } from '../home/fixed-parts'
import { finishSave, keepHomeUp, prepareSave } from '../home/save-home'
import {
  AUTOSAVE,
  noteDraftSave,
  previewedAt,
  publishedOrBackOffice,
  SAVING_SLOT,
  wordingOnlyWithDrafts,
} from '../parts/drafts'
import { sectionsField } from './sections-field'

export const home: GlobalConfig = {
  slug: 'home',
  label: { es: 'Página de inicio', en: 'Home page' },
  admin: {
    group: GROUPS.content,
    ...previewedAt(() => 'globals/home'),
    components: {
      elements: {
        PublishButton: SAVING_SLOT,
        UnpublishButton: '/editor-ui/publishing/publishing-buttons#NoButton',
      },
    },
  },
  versions: { drafts: { autosave: AUTOSAVE }, max: 50 },
  custom: { structure: 'content' },
  access: {
    read: publishedOrBackOffice,
    readVersions: allow('content', 'wording'),
    update: allow('content', 'wording'),
  },
  // The fixed parts are made from the sections. /cms selects no status, and then looks for one.
  forceSelect: { sections: true, _status: true },
  hooks: {
    beforeOperation: [noteDraftSave, prepareSave],
    beforeChange: [wordingOnlyWithDrafts, keepHomeUp],
    afterChange: [finishSave],
    afterRead: [addFixedParts],
  },
  fields: [
    sectionsField({
      es: 'Arrástralas para ordenarlas. Los cambios se guardan como borrador hasta que los publiques.',
      en: 'Drag them to reorder. Changes are kept as a draft until you publish them.',
    }),
    ...fixedPartFields().map((part) => ({ ...part, virtual: true, admin: { disabled: true } })),
  ],
}
