import { useCallback, type ComponentProps, type ReactElement } from 'react'
import { Link } from 'react-router-dom'
import { localeInPath, withLocale } from './locale-path'
import { useDestination } from './use-destination'
import { usePrefetch } from './use-prefetch'

/** Gives a shop path the language prefix of the current address, if that has one. */
export function useLocalePath(): (path: string) => string {
  const locale = localeInPath(useDestination().pathname)
  return useCallback(
    (path) => (locale && path.startsWith('/') ? withLocale(locale, path) : path),
    [locale],
  )
}

type LocaleLinkProps = ComponentProps<'a'> & { to: string; preventScrollReset?: boolean }

export function LocaleLink({ to, preventScrollReset, ...props }: LocaleLinkProps): ReactElement {
  const path = useLocalePath()(to)
  const prefetch = usePrefetch()
  // The same markup. A page has some sixty links, and the router's work for them is for a browser.
  if (import.meta.env.SSR && path.startsWith('/')) return <a {...props} href={path} data-discover />
  return <Link to={path} prefetch={prefetch} preventScrollReset={preventScrollReset} {...props} />
}
