import { render, waitFor } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { adminCatalog, messagesIn, shopCatalog } from '@vitrina/shared/messages/catalogs'
import type { SiteView } from '@vitrina/shared/settings/site-view'
import type { ComponentType } from 'react'
import { flushSync } from 'react-dom'
import {
  createMemoryRouter,
  Outlet,
  RouterProvider,
  useLoaderData,
  type LoaderFunction,
  type RouteObject,
} from 'react-router'
import { SWRConfig } from 'swr'
import { expect } from 'vitest'
import { preload } from '~/lib/preload'
import { Providers, type RootData } from '~/lib/providers'

type RouteModule = {
  default: ComponentType
  loader?: LoaderFunction
  ErrorBoundary?: ComponentType
}

type RenderOptions = { url: string; locale?: Locale; layout?: RouteModule }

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
      messages: messagesIn(locale, { ...shopCatalog, ...adminCatalog }),
      origin: location.origin,
      site: await preload<SiteView>(request, '/api/shop/site'),
    }),
    children: [
      ...(layout ? [{ ...toRoute(layout), children: routes }] : routes),
      { path: '*', element: null },
    ],
  }
  const router = createMemoryRouter([root], { initialEntries: [url] })
  await waitFor(() => expect(router.state.initialized).toBe(true))

  render(
    <SWRConfig value={{ provider: () => new Map(), dedupingInterval: 0 }}>
      <RouterProvider router={router} flushSync={(update) => void flushSync(update)} />
    </SWRConfig>,
  )
  return { user: userEvent.setup(), router }
}
