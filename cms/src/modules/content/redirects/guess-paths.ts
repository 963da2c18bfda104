import { isProductNumber, productSlug } from '@vitrina/shared/catalog/product-slug'
import { slugify } from '@vitrina/shared/platform/slugify'

// The addresses of Shopify, Tiendanube, WooCommerce and Wix, as ours. A guess is followed only if
// it ends at a page, or at one of the owner's redirects.

export interface Clues {
  /** These two give a product's slug. */
  byHandle: (handle: string) => string | undefined
  byName: (words: string) => string | undefined
  /** For a slug that no collection or category has. */
  pathOfCollection: (slug: string) => Promise<string | undefined>
}

type Guess = string | false | undefined
type Rule = [RegExp, (word: string, clues: Clues) => Guess[] | Promise<Guess[]>]

const under = (section: string, slug: string | undefined): Guess => !!slug && `/${section}/${slug}`

/** In another shop's address, digits are a handle and not one of our numbers. */
const asProduct = (word: string, { byHandle }: Clues): Guess =>
  under('products', isProductNumber(word) ? (byHandle(word) ?? productSlug(word)) : word)

/** Only by its name, since any word may stand where Tiendanube has a category. */
async function asCategory(word: string, { pathOfCollection }: Clues): Promise<Guess> {
  const path = await pathOfCollection(word)
  return path?.startsWith('/collections/') && path
}

const SAME_PAGE: Record<string, string[]> = {
  '/products': ['/productos', '/tienda', '/shop', '/store', '/catalogo', '/catalog'],
  '/cart': ['/carrito'],
  '/checkout': ['/finalizar-compra'],
  '/account': ['/account/login', '/mi-cuenta', '/my-account'],
  '/account/create': ['/account/register'],
  '/contact': [
    '/contacto',
    '/contact-us',
    '/pages/contact',
    '/pages/contact-us',
    '/pages/contacto',
    '/policies/contact-information',
  ],
  '/about': [
    '/about-us',
    '/nosotros',
    '/quienes-somos',
    '/pages/about',
    '/pages/about-us',
    '/pages/nosotros',
    '/pages/quienes-somos',
  ],
  '/pages/terms': ['/policies/terms-of-service'],
  '/pages/shipping-returns': ['/policies/refund-policy', '/policies/shipping-policy'],
  // Both take the words in `q`.
  '/search': ['/collections/types'],
}

const SHOPIFY_POST = /^\/blogs\/[^/]+\/([^/]+)$/

/** The first that fits. Its group is the word that names the page. */
const RULES: Rule[] = [
  [
    /^\/products\/([^/]+)$/,
    (word, { byHandle }) => [
      under('products', byHandle(word)),
      under('products', productSlug(word)),
    ],
  ],
  [/^\/(?:productos|tienda|shop)\/page\/(\d+)$/, () => ['/products']],
  [
    /^\/(?:productos|collections\/[^/]+\/products)\/([^/]+)$/,
    (word, clues) => [asProduct(word, clues)],
  ],
  [
    /^\/(?:producto?|product-page|tienda|shop)(?:\/[^/]+)*\/([^/]+)$/,
    (word, clues) => [under('products', clues.byName(word)), asProduct(word, clues)],
  ],
  [
    /^\/collections\/([^/]+)$/,
    async (word, clues) => [
      under('collections', slugify(word)),
      await clues.pathOfCollection(word),
    ],
  ],
  // Narrowed by a tag.
  [/^\/collections\/([^/]+)\/[^/]+$/, (word) => [under('collections', word)]],
  [
    /^\/(?:product-category|categoria-producto|categoria)(?:\/[^/]+)*?\/([^/]+)(?:\/page\/\d+)?$/,
    (word) => [under('collections', word)],
  ],
  [/^\/blogs(?:\/([^/]+)(?:\/tagged\/[^/]+)?)?$/, () => ['/blog']],
  [SHOPIFY_POST, (word) => [under('blog', slugify(word)), '/blog']],
  [/^\/(?:blog(?:\/posts)?|post)\/([^/]+)$/, (word) => [under('blog', slugify(word))]],
  [/^\/(?:pages|policies)\/([^/]+)$/, (word) => [under('pages', slugify(word))]],
  // WordPress has its pages and posts at the root, and Tiendanube its pages and categories.
  [
    /^\/([\p{L}\d-]+)$/u,
    async (word, clues) => [
      under('pages', word),
      under('blog', word),
      await asCategory(word, clues),
    ],
  ],
  [
    /^\/(?!(?:account|admin|api|cms|orders|preview)\/)(?:[\p{L}-]+\/){1,2}([\p{L}\d-]+)$/u,
    async (word, clues) => [await asCategory(word, clues)],
  ],
]

export async function guessPaths(path: string, clues: Clues): Promise<string[]> {
  const same = Object.keys(SAME_PAGE).find((page) => SAME_PAGE[page]?.includes(path))
  if (same) return [same]
  const [pattern, guess] = RULES.find(([each]) => each.test(path)) ?? []
  const guesses = (await guess?.(pattern?.exec(path)?.[1] ?? '', clues)) ?? []
  return [...new Set(guesses)].filter((each): each is string => !!each && each !== path)
}

/** No export brings collections or posts, so a search or the blog serves until the owner makes them. */
export function isStandIn(path: string, guess: string): boolean {
  return guess.startsWith('/search?') || (guess === '/blog' && SHOPIFY_POST.test(path))
}
