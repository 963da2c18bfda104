import { render, waitFor } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { adminCatalog, shopCatalog } from '@vitrina/shared/i18n/catalogs'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { parseCatalog } from '@vitrina/shared/i18n/parse-messages'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import type { ComponentType } from 'react'
import {
  createMemoryRouter,
  Outlet,
  RouterProvider,
  useLoaderData,
  type LoaderFunction,
  type RouteObject,
} from 'react-router-dom'
import { SWRConfig } from 'swr'
import { expect } from 'vitest'
import { preload } from '~/lib/preload'
import { Providers, type RootData } from '~/providers'

type RouteModule = {
  default: ComponentType
  loader?: LoaderFunction
  ErrorBoundary?: ComponentType
}

type RenderOptions = { url: string; locale?: Locale; layout?: RouteModule }

const messages = parseCatalog({ ...shopCatalog, ...adminCatalog })

function toRoute({ default: Component, loader, ErrorBoundary }: RouteModule) {
  return { Component, loader, ErrorBoundary }
}

function Root() {
  return (
    <Providers root={useLoaderData<RootData>()}>
      <Outlet />
    </Providers>
  )
}

/** Renders route modules, given by path, with their loaders and the real providers. */
export async function renderRoute(
  pages: Record<string, RouteModule>,
  { url, locale = 'en', layout }: RenderOptions,
) {
  document.documentElement.lang = locale
  const routes: RouteObject[] = Object.entries(pages).map(([path, page]) => ({
    path,
    ...toRoute(page),
  }))
  const root: RouteObject = {
    Component: Root,
    HydrateFallback: () => null,
    middleware: [({ request }) => request.headers.set('Accept-Language', locale)],
    loader: async ({ request }): Promise<RootData> => ({
      locale,
      messages: messages[locale],
      origin: location.origin,
      site: await preload<SiteView>(request, '/api/shop/site'),
    }),
    children: [
      ...(layout ? [{ ...toRoute(layout), children: routes }] : routes),
      { path: '*', element: null },
    ],
  }
  // A real router replaces this as it moves, and one in memory leaves it.
  history.replaceState(null, '')
  const router = createMemoryRouter([root], { initialEntries: [url] })
  await waitFor(() => expect(router.state.initialized).toBe(true))

  render(
    <SWRConfig value={{ provider: () => new Map(), dedupingInterval: 0 }}>
      <RouterProvider router={router} />
    </SWRConfig>,
  )
  return { user: userEvent.setup(), router }
}
