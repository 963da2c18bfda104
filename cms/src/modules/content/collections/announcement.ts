import type { GlobalConfig } from 'payload'
import { allow } from '../../../platform/access/rules'
import { wordingOnlyWithout } from '../../../platform/access/wording-only'
import { localizedText, shownAt } from '../../../platform/fields/common-fields'
import { keepRowIds } from '../../../platform/fields/keep-row-ids'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { periodFields, timedRowLabel } from '../../../platform/fields/showing-period'
import { linkField } from '../links/link-field'

const ONE = { es: 'Anuncio', en: 'Announcement' }

export const announcement: GlobalConfig = {
  slug: 'announcement',
  label: { es: 'Barra de anuncios', en: 'Announcement bar' },
  admin: { group: GROUPS.content, preview: shownAt('') },
  custom: { structure: 'content' },
  // A sale that is not due yet is nobody else's business.
  access: { read: allow('backOffice'), update: allow('content', 'wording') },
  hooks: { beforeChange: [wordingOnlyWithout('content')] },
  fields: [
    {
      name: 'messages',
      type: 'array',
      label: { es: 'Anuncios', en: 'Announcements' },
      labels: {
        singular: ONE,
        plural: { es: 'Anuncios', en: 'Announcements' },
      },
      maxRows: 12,
      admin: {
        components: { RowLabel: timedRowLabel(ONE) },
        description: {
          es: 'Arriba de cada página se ve uno solo: el primero que esté en sus fechas o, si no hay, el primero sin fechas.',
          en: 'Only one shows, at the top of every page: the first that is within its dates, or else the first without any.',
        },
      },
      hooks: { beforeValidate: [keepRowIds()] },
      fields: [
        { ...localizedText('text', { es: 'Texto', en: 'Text' }), maxLength: 120 },
        linkField(),
        periodFields(),
      ],
    },
  ],
}
