import { Box, chakra } from '@chakra-ui/react'
import type { ProductCard, ProductList } from '@vitrina/shared/catalog/catalog-views'
import { productPath } from '@vitrina/shared/catalog/product-path'
import { MAX_QUERY_LENGTH } from '@vitrina/shared/catalog/search-terms'
import {
  useEffect,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type SyntheticEvent,
} from 'react'
import { useNavigate } from 'react-router-dom'
import useSWR from 'swr'
import { withQuery } from '~/lib/api'
import { LocaleLink, useLocalePath } from '~/lib/locale-link'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { whenReachable } from '~/lib/when-reachable'
import { Dialog } from '~/ui/dialog'
import { Picture } from '~/ui/picture'
import { Input } from '~/ui/text-field'
import { ProductPrice } from '../product/product-price'

const PAUSE_MS = 150
const MAX_SUGGESTIONS = 6

type Suggestions = { products: ProductCard[]; status: string }

/** Asks when typing pauses, and keeps the last suggestions until the next ones come. */
function useSuggestions(typed: string): Suggestions {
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

function Suggestion({ product }: { product: ProductCard }): ReactElement {
  return (
    <>
      <Picture picture={product.pictures[0]} alt="" sizes="48px" w="12" flexShrink={0} />
      <Box flex="1" minW="0">
        <chakra.p fontWeight="medium" lineHeight="1.35" lineClamp={2}>
          {product.name}
        </chakra.p>
        <chakra.p color="fg.muted" fontSize="xs" truncate>
          {product.category.shortName}
        </chakra.p>
        <ProductPrice prices={product} />
      </Box>
    </>
  )
}

const Option = chakra(LocaleLink, {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '4',
    minH: 'touch',
    p: '2',
    borderRadius: 'md',
    fontSize: 'sm',
    _hover: { bg: 'bg.subtle' },
    _selected: { bg: 'bg.subtle', outline: '2px solid {colors.accent}', outlineOffset: '-2px' },
  },
})

export function SearchDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT()
  const id = useId()
  const navigate = useNavigate()
  const localePath = useLocalePath()
  const input = useRef<HTMLInputElement>(null)
  const [text, setText] = useState('')
  // Kept by path, so that suggestions arriving late can't put another product under Enter.
  const [activePath, setActivePath] = useState<string>()
  const q = text.trim()
  const { products, status } = useSuggestions(q)

  const resultsPath = withQuery('/search', { q })
  const paths = products.map(productPath)
  if (paths.length > 0) paths.push(resultsPath)
  const active = paths.findIndex((path) => path === activePath)

  useEffect(() => input.current?.focus(), [])
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' })
  }, [id, active])

  function move(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown') setActivePath(paths[active + 1])
    else if (event.key === 'ArrowUp') setActivePath(active < 0 ? paths.at(-1) : paths[active - 1])
    else return
    event.preventDefault()
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if (!q) return
    whenReachable(() => {
      onClose()
      void navigate(localePath(paths[active] ?? resultsPath))
    })
  }

  return (
    <Dialog title={t('search.title')} onClose={onClose} placement="top">
      <form role="search" onSubmit={submit}>
        <Input
          ref={input}
          role="combobox"
          aria-label={t('search.label')}
          aria-autocomplete="list"
          aria-expanded={paths.length > 0}
          aria-controls={id}
          aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
          placeholder={t('search.placeholder')}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="search"
          maxLength={MAX_QUERY_LENGTH}
          value={text}
          onChange={({ target }) => {
            setText(target.value)
            setActivePath(undefined)
          }}
          onKeyDown={move}
          minH="3.25rem"
        />
      </form>
      <chakra.p role="status" my="3" color="fg.muted" fontSize="sm" overflowWrap="anywhere">
        {status}
      </chakra.p>
      <chakra.div
        id={id}
        role="listbox"
        aria-label={t('search.suggestions')}
        hidden={paths.length === 0}
        mx="-2"
      >
        {paths.map((path, index) => (
          <Option
            key={path}
            id={`${id}-${index}`}
            to={path}
            role="option"
            aria-selected={index === active}
            tabIndex={-1}
            onClick={onClose}
          >
            {products[index] ? (
              <Suggestion product={products[index]} />
            ) : (
              <chakra.span mx="auto" color="accent" fontWeight="medium">
                {t('search.seeAll')}
              </chakra.span>
            )}
          </Option>
        ))}
      </chakra.div>
    </Dialog>
  )
}
