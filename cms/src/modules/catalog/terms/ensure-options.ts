import { LOCALES, textIn, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import { slugify } from '@vitrina/shared/platform/slugify'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { firstFree } from '../../../platform/fields/first-free'
import { findOption, findOptionValue, findValueKeys } from '../store/terms'

interface NewOption {
  key: string
  name: Localized
  demo?: boolean
}

interface NewValue {
  /** Without it, any value with this label is taken, and a new one gets its key from the label. */
  key?: string
  label: Localized
  swatch?: string | null
  sortOrder?: number
  demo?: boolean
}

/** Saves a new document once for each language that has text, and gives its id. */
async function inItsLocales(
  text: Localized,
  save: (locale: Locale, id?: string) => Promise<{ id: string }>,
): Promise<string> {
  const [first = 'es', ...others] = LOCALES.filter((locale) => text[locale])
  const { id } = await save(first)
  for (const locale of others) await save(locale, id)
  return id
}

/** The id of the option with this key, made first if there is none. */
export function ensureOption(req: PayloadRequest, { name, ...fields }: NewOption): Promise<string> {
  return inTransaction(req, async (req) => {
    const found = await findOption(req, slugify(fields.key))
    if (found) return String(found._id)
    return inItsLocales(name, (locale, id) => {
      const args = {
        collection: 'options',
        data: { ...fields, name: name[locale] },
        locale,
        req,
      } as const
      return id ? req.payload.update({ ...args, id }) : req.payload.create(args)
    })
  })
}

/** The id of an option's value, made first if there is none. */
export function ensureOptionValue(
  req: PayloadRequest,
  option: string,
  { label, ...fields }: NewValue,
): Promise<string> {
  return inTransaction(req, async (req) => {
    const text = textIn('en', label)
    const named = fields.key ? { key: slugify(fields.key) } : { label: text }
    const found = await findOptionValue(req, option, named)
    if (found) return String(found._id)

    // Different labels can share a slug, as "S/M" and "S-M" do.
    const slug = slugify(fields.key ?? text) || 'value'
    const taken = await findValueKeys(req, option)
    const key = firstFree(slug, (candidate) => taken.includes(candidate))

    return inItsLocales(label, (locale, id) => {
      const data = { ...fields, key, option, label: label[locale] }
      const args = { collection: 'option-values', data, locale, depth: 0, req } as const
      return id ? req.payload.update({ ...args, id }) : req.payload.create(args)
    })
  })
}
