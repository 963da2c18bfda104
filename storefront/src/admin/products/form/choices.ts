import { inEachLocale, textIn, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import { slugify } from '@vitrina/shared/text/slugify'
import useSWR, { type SWRResponse } from 'swr'
import { staffApi } from '~/admin/session/staff-api'
import { withQuery } from '~/lib/api'
import { useLocale } from '~/lib/use-locale'

export type ValueChoice = { id: string; key: string; label: string; swatch: string | null }
export type OptionChoice = { id: string; key: string; name: string; values: ValueChoice[] }
export type Choices = {
  categories: { id: string; slug: string; name: string }[]
  options: OptionChoice[]
}

type Names = Record<Locale, string>
type StoredValue = { id: string; key: string; option: string; label: Localized; swatch?: string }

async function everyOne<Doc>(collection: string, sort: string): Promise<Doc[]> {
  const query = { locale: 'all', depth: 0, pagination: 'false', sort }
  return (await staffApi<{ docs: Doc[] }>(withQuery(`/api/${collection}`, query))).docs
}

/** The categories, options and values that a product can be given. */
async function loadChoices(locale: Locale): Promise<Choices> {
  const [categories, options, values] = await Promise.all([
    everyOne<{ id: string; slug: string; name: Localized }>('categories', 'sortOrder'),
    everyOne<{ id: string; key: string; name: Localized }>('options', 'createdAt'),
    everyOne<StoredValue>('option-values', 'sortOrder,createdAt'),
  ])
  return {
    categories: categories.map(({ id, slug, name }) => ({ id, slug, name: textIn(locale, name) })),
    options: options.map(({ id, key, name }) => ({
      id,
      key,
      name: textIn(locale, name),
      values: values
        .filter((value) => value.option === id)
        .map((value) => ({
          ...value,
          label: textIn(locale, value.label),
          swatch: value.swatch ?? null,
        })),
    })),
  }
}

export function useChoices(): SWRResponse<Choices, unknown> {
  const locale = useLocale()
  return useSWR(['product-choices', locale], () => loadChoices(locale))
}

/** Gives the new document's id. Payload saves one language at a time. */
async function create(path: string, field: string, names: Names, rest = {}): Promise<string> {
  const { es, en } = inEachLocale((locale) => names[locale].trim())
  const { doc } = await staffApi<{ doc: { id: string } }>(`${path}?locale=${en ? 'en' : 'es'}`, {
    body: { ...rest, [field]: en || es },
  })
  if (en && es)
    await staffApi(`${path}/${doc.id}?locale=es`, { method: 'PATCH', body: { [field]: es } })
  return doc.id
}

function isCalled(names: Names, key: string, shown: string): boolean {
  const slugs = Object.values(names).map(slugify).filter(Boolean)
  return slugs.includes(key) || slugs.includes(slugify(shown))
}

/** The id of the option's value of this name, made first if there is none. */
export async function ensureValue(
  option: OptionChoice,
  names: Names,
  swatch: string | undefined,
): Promise<string> {
  const known = option.values.find(({ key, label }) => isCalled(names, key, label))
  return known?.id ?? create('/api/option-values', 'label', names, { option: option.id, swatch })
}

export async function ensureOption(options: OptionChoice[], names: Names): Promise<string> {
  const known = options.find(({ key, name }) => isCalled(names, key, name))
  return known?.id ?? create('/api/options', 'name', names)
}

/** Such as "M / Black". */
export function variantName(optionValues: string[], { options }: Choices): string {
  return options
    .flatMap(({ values }) => values.filter(({ id }) => optionValues.includes(id)))
    .map(({ label }) => label)
    .join(' / ')
}
