import { DEPARTMENTS } from '@vitrina/shared/catalog/catalog-terms'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import type { ArrayField, Field, GlobalConfig } from 'payload'
import { allow } from '../../../platform/access/rules'
import { wordingOnlyWithout } from '../../../platform/access/wording-only'
import { localizedText, shownAt } from '../../../platform/fields/common-fields'
import { keepRowIds } from '../../../platform/fields/keep-row-ids'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { linkField } from '../links/link-field'
import { PLACE_KINDS, PLACES } from '../links/link-kinds'

type Label = Record<Locale, string>

const labelField: Field = {
  ...localizedText('label', { es: 'Texto', en: 'Text' }),
  maxLength: 40,
  admin: {
    description: {
      es: 'Si lo dejas vacío en los dos idiomas, lleva el nombre de su destino, aunque después cambie.',
      en: 'Left blank in both languages, it takes the name of what it leads to, even after a rename.',
    },
  },
}

/** Of the destinations that are not records. */
const NAMES = Object.fromEntries([
  ...PLACE_KINDS.map((place) => [place, bothTexts(PLACES[place].name)]),
  ...DEPARTMENTS.map((each) => [`department.${each}`, bothTexts(`catalog.department.${each}`)]),
])

type List = { name: string; label: Label; description: Label; maxRows: number }

function linksField({ description, ...list }: List, ...more: Field[]): ArrayField {
  return {
    ...list,
    type: 'array',
    labels: { singular: { es: 'Enlace', en: 'Link' }, plural: { es: 'Enlaces', en: 'Links' } },
    admin: {
      description,
      initCollapsed: true,
      components: {
        RowLabel: {
          path: '/editor-ui/fields/menu-row-label#MenuRowLabel',
          clientProps: { names: NAMES },
        },
      },
    },
    hooks: { beforeValidate: [keepRowIds()] },
    fields: [linkField({ required: true }), labelField, ...more],
  }
}

const submenu = linksField({
  name: 'submenu',
  label: { es: 'Submenú', en: 'Submenu' },
  description: {
    es: 'Con un submenú, el enlace de arriba pasa a ser su «Ver todo».',
    en: 'With a submenu, the link above becomes its “See all”.',
  },
  maxRows: 12,
})

export const menus: GlobalConfig = {
  slug: 'menus',
  label: { es: 'Menús', en: 'Menus' },
  typescript: { interface: 'Menus' },
  graphQL: { name: 'Menus' },
  admin: { group: GROUPS.content, preview: shownAt('') },
  custom: { structure: 'content' },
  access: { read: allow('backOffice'), update: allow('content', 'wording') },
  hooks: { beforeChange: [wordingOnlyWithout('content')] },
  fields: [
    linksField(
      {
        name: 'header',
        label: { es: 'Menú principal', en: 'Main menu' },
        description: {
          es: 'Un enlace a algo oculto o sin publicar no aparece hasta que eso se vea.',
          en: 'A link to something hidden or unpublished waits until that can be seen.',
        },
        maxRows: 8,
      },
      submenu,
    ),
    linksField({
      name: 'footer',
      label: { es: 'Menú del pie de página', en: 'Footer menu' },
      description: {
        es: 'Las páginas de atención a clientes y las redes se eligen en Pie de página.',
        en: 'Customer service pages and social links are chosen in Footer.',
      },
      maxRows: 12,
    }),
  ],
}
