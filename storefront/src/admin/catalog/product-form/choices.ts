import { textIn, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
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

type StoredValue = { id: string; key: string; option: string; label: Localized; swatch?: string }

async function everyOne<Doc>(collection: string, sort: string): Promise<Doc[]> {
  const query = { locale: 'all', depth: 0, pagination: 'false', sort }
  return (await staffApi<{ docs: Doc[] }>(withQuery(`/api/${collection}`, query))).docs
}

/** The categories, options and values that a product can be given. */
async function loadChoices(locale: Locale): Promise<Choices> {
  const [categories, options, values] = await Promise.all([
    everyOne<{ id: string; slug: string; name: Localized }>('categories', 'sortOrder,slug'),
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

/** Such as "M / Black". */
export function variantName(optionValues: string[], { options }: Choices): string {
  return options
    .flatMap(({ values }) => values.filter(({ id }) => optionValues.includes(id)))
    .map(({ label }) => label)
    .join(' / ')
}
