import { textIn, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import { api, withQuery } from '~/lib/api'

export type ValueChoice = { id: string; key: string; label: string; swatch: string | null }
export type OptionChoice = { id: string; key: string; name: string; values: ValueChoice[] }
export type Choices = {
  categories: { id: string; slug: string; name: string }[]
  options: OptionChoice[]
}

type StoredValue = { id: string; key: string; option: string; label: Localized; swatch?: string }

async function everyOne<Doc>(collection: string, sort: string): Promise<Doc[]> {
  const query = { locale: 'all', depth: 0, pagination: 'false', sort }
  return (await api<{ docs: Doc[] }>(withQuery(`/api/${collection}`, query))).docs
}

/** The categories, options and values that a product can be given. */
export async function loadChoices(locale: Locale): Promise<Choices> {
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

/** Gives the new value's id. Payload saves one language at a time. */
export async function createValue(
  option: string,
  label: Record<Locale, string>,
  swatch: string | undefined,
): Promise<string> {
  const first = label.en ? 'en' : 'es'
  const { doc } = await api<{ doc: { id: string } }>(`/api/option-values?locale=${first}`, {
    body: { option, label: label[first], swatch },
  })
  if (label.en && label.es) {
    const body = { label: label.es }
    await api(`/api/option-values/${doc.id}?locale=es`, { method: 'PATCH', body })
  }
  return doc.id
}

/** Such as "M / Black". */
export function variantName(optionValues: string[], { options }: Choices): string {
  return options
    .flatMap(({ values }) => values.filter(({ id }) => optionValues.includes(id)))
    .map(({ label }) => label)
    .join(' / ')
}
