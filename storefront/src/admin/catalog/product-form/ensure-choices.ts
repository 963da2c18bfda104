import { inEachLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { fold, slugify } from '@vitrina/shared/platform/slugify'
import type { Api } from '~/lib/api'
import type { OptionChoice, ValueChoice } from './choices'

type Names = Record<Locale, string>

/** Gives the new document's id. Payload saves one language at a time. */
async function create(
  api: Api,
  path: string,
  field: string,
  names: Names,
  rest = {},
): Promise<string> {
  const { es, en } = inEachLocale((locale) => names[locale].trim())
  const { doc } = await api<{ doc: { id: string } }>(`${path}?locale=${en ? 'en' : 'es'}`, {
    body: { ...rest, [field]: en || es },
  })
  if (en && es) await api(`${path}/${doc.id}?locale=es`, { method: 'PATCH', body: { [field]: es } })
  return doc.id
}

function isCalled(names: Names, key: string, shown: string): boolean {
  const slugs = Object.values(names).map(slugify).filter(Boolean)
  return slugs.includes(key) || slugs.includes(slugify(shown))
}

/** A value that these names would be taken for, though neither is its own: "A" for "A+". */
export function lookalikeValue(option: OptionChoice, names: Names): ValueChoice | undefined {
  const typed = Object.values(names).map((name) => fold(name.trim()))
  return option.values.find(
    ({ key, label }) => isCalled(names, key, label) && !typed.includes(fold(label)),
  )
}

/** The id of the option's value of this name, made first if there is none. */
export async function ensureValue(
  api: Api,
  option: OptionChoice,
  names: Names,
  swatch: string | undefined,
): Promise<string> {
  const known = option.values.find(({ key, label }) => isCalled(names, key, label))
  return (
    known?.id ?? create(api, '/api/option-values', 'label', names, { option: option.id, swatch })
  )
}

export async function ensureOption(
  api: Api,
  options: OptionChoice[],
  names: Names,
): Promise<string> {
  const known = options.find(({ key, name }) => isCalled(names, key, name))
  return known?.id ?? create(api, '/api/options', 'name', names)
}
