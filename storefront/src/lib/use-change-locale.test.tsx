import { screen, waitFor } from '@testing-library/react'
import { expect, test } from 'vitest'
import { renderRoute } from '~/testing/render-route'
import { LocaleLink } from './locale-link'
import { useChangeLocale } from './use-change-locale'

function Page() {
  const changeLocale = useChangeLocale()
  return (
    <>
      <LocaleLink to="/products?size=m">Products</LocaleLink>
      <button onClick={() => changeLocale('es')}>Español</button>
    </>
  )
}

test.each([
  ['Products', 'Español'],
  ['Español', 'Products'],
])('choosing %s and then %s while it loads loses neither', async (first, second) => {
  let finishLoading
  const slow = new Promise((resolve) => (finishLoading = resolve))
  const page = { default: Page, loader: () => slow }
  const { user, router } = await renderRoute(
    { '/en': { default: Page }, '/es': page, '/en/products': page, '/es/products': page },
    { url: '/en' },
  )

  await user.click(screen.getByText(first))
  await user.click(screen.getByText(second))
  finishLoading(null)

  await waitFor(() =>
    expect(router.state.location).toMatchObject({ pathname: '/es/products', search: '?size=m' }),
  )
})
