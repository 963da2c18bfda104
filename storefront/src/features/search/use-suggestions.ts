import type { ProductCard, ProductList } from '@vitrina/shared/catalog/catalog-views'
import { useEffect, useState } from 'react'
import useSWR from 'swr'
import { withQuery } from '~/lib/api'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'

const PAUSE_MS = 150
const MAX_SUGGESTIONS = 6

type Suggestions = { products: ProductCard[]; status: string }

/** Asks when typing pauses, and keeps the last suggestions until the next ones come. */
export function useSuggestions(typed: string): Suggestions {
  const t = useT()
  const locale = useLocale()
  const [q, setQ] = useState(typed)

  useEffect(() => {
    const timer = setTimeout(() => setQ(typed), PAUSE_MS)
    return () => clearTimeout(timer)
  }, [typed])

  const { data, error, isLoading } = useSWR<ProductList>(
    q ? withQuery('/api/shop/products', { q, limit: MAX_SUGGESTIONS, locale }) : null,
    { keepPreviousData: true },
  )

  if (!typed) return { products: [], status: t('search.hint') }
  if (error) return { products: [], status: t('search.failed') }
  const products = (q && data?.items) || []
  if (!data || isLoading || q !== typed) return { products, status: t('search.searching') }
  return {
    products,
    status: data.total > 0 ? t('search.found', { count: data.total }) : t('search.nothing', { q }),
  }
}
