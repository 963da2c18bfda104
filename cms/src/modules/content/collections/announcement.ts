import type { GlobalConfig } from 'payload'
import { allow } from '../../../platform/access/rules'
import { wordingOnlyWithout } from '../../../platform/access/wording-only'
import { localizedText, rowsNamedBy, shownAt } from '../../../platform/fields/common-fields'
import { keepRowIds } from '../../../platform/fields/keep-row-ids'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { periodFields } from '../../../platform/fields/showing-period'
import { linkField } from '../links/link-field'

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
        singular: { es: 'Anuncio', en: 'Announcement' },
        plural: { es: 'Anuncios', en: 'Announcements' },
      },
      maxRows: 12,
      admin: {
        ...rowsNamedBy('text'),
        description: {
          es: 'Arriba de cada página se ve uno solo: el primero de la lista que esté en sus fechas. Pon al final el que no tenga fechas.',
          en: 'Only one shows, at the top of every page: the first in the list that is within its dates. Put one without dates last.',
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
