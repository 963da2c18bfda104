import type {
  StaffCategory,
  StaffCategoryDetail,
  StaffCategoryList,
} from '@vitrina/shared/catalog/staff-categories'
import { FORMAT_LOCALES, textIn, type Locale } from '@vitrina/shared/i18n/locales'
import useSWR, { useSWRConfig, type SWRResponse } from 'swr'
import { withQuery, type Api, type ApiOptions } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'

const PATH = '/api/staff/categories'

export function useCategories(): SWRResponse<StaffCategoryList, ApiError> {
  return useSWR<StaffCategoryList, ApiError>(PATH)
}

export function inNameOrder(
  categories: StaffCategory[],
  locale: Locale,
  nameOf = ({ name }: StaffCategory): string => textIn(locale, name),
): StaffCategory[] {
  const order = new Intl.Collator(FORMAT_LOCALES[locale], { numeric: true })
  return categories.toSorted((a, b) => order.compare(nameOf(a), nameOf(b)))
}

/** Sends a change, and shows the list that comes back. `path` follows the list's own. */
export function useCategoryChange(): (
  api: Api,
  path: string,
  options: ApiOptions,
) => Promise<void> {
  const { mutate } = useSWRConfig()
  return async (api, path, options) => {
    await mutate(PATH, await api<StaffCategoryList>(PATH + path, options), { revalidate: false })
  }
}

type Dependents = {
  /** Missing until the shop has answered. */
  detail: StaffCategoryDetail | undefined
  /** The pages that link to it, as a phrase. Empty for none. */
  places: string
  error: ApiError | undefined
  reload: () => Promise<unknown>
}

/** What depends on a category now, which may be more than when the list was loaded. */
export function useDependents({ id }: StaffCategory): Dependents {
  const locale = useLocale()
  const { data, error, mutate } = useSWR<StaffCategoryDetail, ApiError>(
    withQuery(`${PATH}/${id}`, { locale }),
    { dedupingInterval: 0 },
  )
  const places = new Intl.ListFormat(FORMAT_LOCALES[locale]).format(data?.linkedFrom ?? [])
  return { detail: data, places, error, reload: () => mutate() }
}
