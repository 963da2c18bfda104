import type { SectionType } from '@vitrina/shared/content/section-views'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import { asRecord } from '@vitrina/shared/platform/is-record'
import { APIError, ValidationError, type Block, type BlocksField, type FieldHook } from 'payload'
import { keepRowIds } from '../../../platform/fields/keep-row-ids'
import { periodFields, timedRowLabel } from '../../../platform/fields/showing-period'
import { say } from '../../../platform/http/language'
import { MAX_SECTIONS } from '../sections/section-limits'
import { findArticle } from '../store/articles'
import { findLiveHome } from '../store/sections'
import { sectionBlocks, type SectionBlock } from './section-blocks'
import { sketchOf } from './section-sketches'

function toBlock(type: SectionType, { label, fields }: SectionBlock): Block {
  return {
    slug: type,
    interfaceName: `${type.charAt(0).toUpperCase()}${type.slice(1)}Section`,
    labels: { singular: label, plural: label },
    admin: {
      disableBlockName: true,
      images: { thumbnail: { url: sketchOf(type), alt: '' } },
      components: { Label: timedRowLabel(label) },
    },
    fields: [
      ...fields,
      periodFields(),
      {
        name: 'hidden',
        type: 'checkbox',
        label: { es: 'Ocultar esta sección', en: 'Hide this section' },
        defaultValue: false,
      },
    ],
  }
}

/** Payload would drop such a section without a word. */
const refuseUnknownTypes: FieldHook = ({ field, req, value }) => {
  const types: unknown[] = field.type === 'blocks' ? field.blocks.map(({ slug }) => slug) : []
  const rows = Array.isArray(value) ? value.map(asRecord) : []
  const index = rows.findIndex(({ blockType }) => !types.includes(blockType))
  if (index < 0) return value
  const errors = [{ path: `sections.${index}.blockType`, message: say(req, 'field.choice') }]
  throw new ValidationError({ errors }, req.t)
}

/** Whether a section, or a row inside one, is now where another was. */
function hasShifted(before: unknown, after: unknown): boolean {
  if (!Array.isArray(before) || !Array.isArray(after)) return false
  return after.slice(0, before.length).some((each, index) => {
    const [old, row] = [asRecord(before[index]), asRecord(each)]
    return old.id !== row.id || Object.keys(row).some((name) => hasShifted(old[name], row[name]))
  })
}

/** To publish one language, Payload gives each row the other's text from the live row in its place. */
const keepLanguagesInStep: FieldHook = async ({ global, originalDoc, req, value }) => {
  if (!req.context.publishesOneLanguage) return value
  const live = await (global ? findLiveHome(req) : findArticle(req, 'pages', originalDoc?.id))
  if (hasShifted(live?.sections, value)) throw new APIError(say(req, 'sections.publishBoth'), 400)
  return value
}

/** The sections of the home page or of a page, which editors add, move, hide and schedule. */
export function sectionsField(description: Record<Locale, string>): BlocksField {
  const blocks = Object.entries(sectionBlocks()) as [SectionType, SectionBlock][]
  return {
    name: 'sections',
    type: 'blocks',
    label: bothTexts('sections.title'),
    labels: { singular: bothTexts('sections.one'), plural: bothTexts('sections.title') },
    maxRows: MAX_SECTIONS,
    admin: {
      description,
      initCollapsed: true,
      disableListColumn: true,
      disableListFilter: true,
      disableBulkEdit: true,
    },
    hooks: {
      beforeValidate: [keepRowIds((row, index) => `${String(row.blockType)} ${index}`)],
      beforeChange: [refuseUnknownTypes, keepLanguagesInStep],
    },
    blocks: blocks.map(([type, block]) => toBlock(type, block)),
  }
}
