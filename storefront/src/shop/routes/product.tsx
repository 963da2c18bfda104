import { Box } from '@chakra-ui/react'
import type { ProductView } from '@vitrina/shared/catalog/catalog-views'
import { productPath } from '@vitrina/shared/catalog/product-path'
import { plainText } from '@vitrina/shared/platform/rich-text'
import type { ReactElement } from 'react'
import {
  useLoaderData,
  type LoaderFunctionArgs,
  type ShouldRevalidateFunctionArgs,
} from 'react-router-dom'
import { isLanguageChanging } from '~/lib/locale-path'
import { preloadOrFollow } from '~/lib/old-links'
import { PageMeta } from '~/lib/page-meta'
import { withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { ProductReviews } from '~/shop/audience/reviews/product-reviews'
import { ProductGrid } from '~/shop/catalog/browsing/product-grid'
import { ProductDetails } from '~/shop/catalog/product/product-details'
import { ProductJsonLd } from '~/shop/catalog/product/product-json-ld'
import { NotFound } from '~/shop/layout/not-found'
import { ButtonLink } from '~/ui/button'
import { LoadFailure } from '~/ui/load-failure'
import { Page, PageHeading } from '~/ui/page'

export async function loader({
  request,
  params,
}: LoaderFunctionArgs): Promise<Loaded<Preloaded<ProductView>>> {
  const path = `/api/shop/products/${encodeURIComponent(params.id ?? '')}`
  const product = await preloadOrFollow<ProductView>(request, path)
  // The open page goes on asking by number, which outlasts a change of slug.
  const key = product.key.replace(
    path,
    product.data ? `/api/shop/products/${product.data.id}` : path,
  )
  return withStatusOf(product, { ...product, key })
}

/** Choosing a variant changes only the query, and the page already has them all. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  const isOtherVariant =
    currentUrl.pathname === nextUrl.pathname && currentUrl.search !== nextUrl.search
  return !isOtherVariant || isLanguageChanging(currentUrl, nextUrl)
}

export default function ProductRoute(): ReactElement {
  const t = useT()
  const preloaded = useLoaderData<Preloaded<ProductView>>()
  const { data: product, error, mutate } = usePreloaded(preloaded)

  if (preloaded.isMissing || error?.code === 'not_found') {
    return <NotFound title={t('product.notFound')} description={t('product.notFoundHint')} />
  }

  if (!product) {
    return (
      <Page>
        <PageMeta title={t('product.failed')} noIndex />
        <LoadFailure headingAs="h1" title={t('product.failed')} onRetry={mutate}>
          <ButtonLink to="/products" variant="outline">
            {t('error.browseProducts')}
          </ButtonLink>
        </LoadFailure>
      </Page>
    )
  }

  return (
    <Page pt={{ base: '1', md: '3' }}>
      <PageMeta
        title={product.searchTitle || product.name}
        description={product.searchDescription || plainText(product.description)}
        picture={product.pictures[0]}
        path={productPath(product)}
      />
      <ProductJsonLd product={product} />
      <ProductDetails key={product.id} product={product} />
      <ProductReviews productId={product.id} rating={product.rating} />
      {product.related.length > 0 && (
        <Box as="section" mt={{ base: '16', md: '28' }}>
          <PageHeading headingAs="h2" title={t('product.related')} />
          <ProductGrid products={product.related} />
        </Box>
      )}
    </Page>
  )
}
