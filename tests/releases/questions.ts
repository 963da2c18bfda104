import { succeed } from '../support/api'
import { orderBody } from '../support/orders'
import { asOwner } from '../support/people'
import { CATALOG_FILE } from './fill-shop'

// A question's `pick` leaves out of the record what is no promise.

const owner = await asOwner()

const COLLECTIONS = {
  products: 'Products',
  categories: 'Categories',
  options: 'Options',
  'option-values': 'OptionValues',
  media: 'allMedia',
  'stock-levels': 'StockLevels',
  'stock-movements': 'StockMovements',
  orders: 'Orders',
  customers: 'Customers',
  discounts: 'Discounts',
  reviews: 'Reviews',
  messages: 'Messages',
  'size-guides': 'SizeGuides',
  pages: 'Pages',
  posts: 'Posts',
}
const GLOBALS = { home: 'Home', about: 'About', footer: 'Footer', settings: 'Setting' }
/** GraphQL gives these as documents, and rich text as it is. */
const RELATIONS =
  /^(category|options?|optionValues|image|color|product|order|user|customer|sizeGuide|pages)$/
const RICH_TEXT = /^(description|body)$/

const docsOf = async (slug) => (await succeed(owner.get(`/${slug}?depth=0&limit=100`))).docs
const get = (paths, as?) => paths.map((path) => ({ as, path: `/api${path}` }))
const inBothLanguages = (paths) =>
  paths.flatMap((path) =>
    ['es', 'en'].map((locale) => `${path}${path.includes('?') ? '&' : '?'}locale=${locale}`),
  )

/** A refusal's code and details are stable. Its words are not. */
function withoutWords({ error: { message: _message, fields: _fields, ...error } }) {
  return { error }
}

/** The GraphQL selection of every field that these REST documents have. */
function selectionOf(documents) {
  const names = new Set(documents.flatMap(Object.keys))
  names.delete('globalType')
  return [...names]
    .map((name) => {
      const values = documents.flatMap((document) => document[name] ?? [])
      const rows = values.filter((value) => typeof value === 'object')
      if (RELATIONS.test(name) && rows.length === 0) return `${name} { id }`
      if (values.length === 0) return ''
      if (rows.length === 0 || RICH_TEXT.test(name)) return name
      const inner = selectionOf(rows).trim()
      return inner && `${name} { ${inner} }`
    })
    .join(' ')
}

async function payloadQuestions() {
  const graphql = (query) => ({ as: 'admin', path: '/api/graphql', json: { query } })
  const questions = []
  for (const [slug, name] of Object.entries(COLLECTIONS)) {
    const selection = selectionOf(await docsOf(slug))
    questions.push(
      ...get([`/${slug}?depth=0&limit=100&locale=all&sort=id`], 'admin'),
      graphql(`{ ${name}(limit: 100, sort: "id") { totalDocs docs { ${selection} } } }`),
    )
  }
  for (const [slug, name] of Object.entries(GLOBALS)) {
    const { id: _id, ...stored } = await succeed(owner.get(`/globals/${slug}?depth=0`))
    questions.push(
      ...get([`/globals/${slug}?depth=0&locale=all`], 'admin'),
      graphql(`{ ${name} { ${selectionOf([stored])} } }`),
    )
  }
  const people = 'select[email]=true&select[name]=true&select[role]=true&sort=email'
  return [
    ...questions,
    ...get(inBothLanguages(['/products?depth=1&sort=number'])),
    ...get(['/products/versions?depth=0&limit=100&locale=all&sort=id'], 'editor'),
    ...get([`/users?${people}`, '/wording?locale=all'], 'admin'),
  ]
}

async function shopQuestions({ blouse, vase, photo, cart }) {
  const filters = ['featured=true', 'inStock=true', 'q=algodon', 'q=blouze', 'minPrice=50000']
  const sorts = ['price-low', 'price-high', 'name-asc', 'name-desc', 'rating']
  const [category] = await docsOf('categories')
  const pages = await docsOf('pages')
  const quote = (json) => ({ path: '/api/shop/quote', json: { lines: cart, ...json } })
  const browsing = inBothLanguages([
    ...['site', 'home', 'about', 'filters', 'products', 'posts', 'posts/novedades', 'feed'],
    ...[blouse, vase].map(({ id }) => `products/${id}`),
    ...pages.map(({ slug }) => `pages/${slug}`),
    `categories/${category.slug}/size-guide`,
  ])
  return [
    ...get(browsing.map((path) => `/shop/${path}`)),
    ...get([...filters, ...sorts.map((sort) => `sort=${sort}`)].map((q) => `/shop/products?${q}`)),
    ...get(['/health', '/shop/sitemap', `/shop/products/${blouse.id}/reviews`]),
    ...get([`/media/file/${photo.filename}`]),
    ...get(['/shop/account', '/shop/account/orders', '/shop/account/data'], 'customer'),
    ...['pickup', 'standard', 'express'].map((delivery) => quote({ delivery })),
    ...['DIEZ', 'CIEN'].map((discountCode) => quote({ delivery: 'standard', discountCode })),
  ]
}

async function orderQuestions({ submissions }) {
  const orders = await docsOf('orders')
  const lists = ['needs=confirm', 'needs=ship', 'needs=attention', 'status=cancelled', 'q=prueba']
  return [
    ...get(orders.map(({ token }) => `/shop/orders/${token}`)),
    ...get(orders.slice(-5).map(({ token }) => `/shop/orders/${token}/reviews`)),
    ...get(
      [
        ...orders.map(({ number }) => `/staff/orders/${number}`),
        ...['limit=100', ...lists].map((query) => `/staff/orders?${query}`),
        ...inBothLanguages(['/staff/order-export']),
      ],
      'staff',
    ),
    // A client that lost its answer before an upgrade sends the same again after it.
    ...submissions.map(({ as, path, body, key }) => ({
      ...{ as, path, json: body },
      headers: { 'Idempotency-Key': key },
      pick: ({ paymentUrl: _fakePage, ...order }) => order,
    })),
  ]
}

async function staffQuestions({ cart }) {
  const [products, customers] = [await docsOf('products'), await docsOf('customers')]
  const [draft] = (await succeed(owner.get('/posts?draft=true&sort=title'))).docs
  const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10)
  const known = customers.filter(({ name }) => /Clienta Prueba|Sin Correo/.test(name))
  return [
    ...get(
      [
        ...['products', 'products?status=low-stock', 'sales/products', 'customers?limit=100'],
        ...products.flatMap(({ number }) => [`products/${number}`, `products/${number}/stock`]),
        ...known.flatMap(({ id }) => [`customers/${id}`, `customers/${id}/data`]),
        ...inBothLanguages(['product-export']),
        'imports',
      ].map((path) => `/staff/${path}`),
      'staff',
    ),
    ...get(
      [
        ...['settings', 'team', 'two-factor', 'mailbox?limit=100', 'activity?limit=100'],
        `dashboard?from=${day(-1)}&to=${day(1)}`,
      ].map((path) => `/staff/${path}`),
      'admin',
    ),
    ...get([`/staff/previews/posts/${draft.id}`], 'editor'),
    ...get(['/translations?target=en&kind=products'], 'translator'),
    { as: 'staff', path: '/api/staff/sales/quote', json: { lines: cart, delivery: 'pickup' } },
    { as: 'staff', path: '/api/staff/imports/preview', text: CATALOG_FILE },
  ]
}

async function refusalQuestions({ blouse, cart, submissions: [first] }) {
  const order = (json, key = 'never-accepted') => ({
    ...{ path: '/api/shop/orders', json },
    headers: { 'Idempotency-Key': key },
  })
  const body = await orderBody(cart)
  return [
    order({ ...body, expectedTotal: 1 }),
    order({ ...body, lines: [{ variantId: blouse.variants[2].id, quantity: 1 }] }),
    order({ ...body, customer: { ...body.customer, email: 'ana' } }),
    order({ ...body, discountCode: 'NINGUNO' }),
    order(body, first.key),
    ...get(['/shop/products/999', '/staff/orders']),
    ...get(['/staff/orders'], 'editor'),
    { as: 'staff', path: '/api/staff/orders/1001/deliver', json: {} },
  ].map((question) => ({ ...question, pick: withoutWords }))
}

function pageQuestions({ blouse }) {
  const pages = ['', '/products', `/products/${blouse.id}`, '/collections', '/about', '/contact']
  const others = ['/blog', '/blog/novedades', '/pages/faq', '/cart', '/checkout', '/orders']
  return [
    ...['/es', '/en'].flatMap((prefix) => [...pages, ...others].map((page) => prefix + page)),
    ...['/', '/search?q=blusa', '/wishlist', '/account', '/nowhere', '/admin/login'],
    ...['/robots.txt', '/sitemap.xml', '/es/feed.xml', '/en/feed.xml'],
  ].map((path) => ({ path }))
}

export async function listQuestions(shop) {
  return [
    ...(await shopQuestions(shop)),
    ...(await orderQuestions(shop)),
    ...(await staffQuestions(shop)),
    ...(await payloadQuestions()),
    ...(await refusalQuestions(shop)),
    ...pageQuestions(shop),
  ]
}
