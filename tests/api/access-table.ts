// What each person may do. access.test.ts fails on anything in the CMS that has no row here.

export const PEOPLE = ['visitor', 'customer', 'translator', 'editor', 'staff', 'admin']

const everyone = PEOPLE
const signedIn = PEOPLE.slice(1)
const backOffice = ['translator', 'editor', 'staff', 'admin']
const staff = ['staff', 'admin']
const wording = ['translator', 'editor', 'admin']
const editors = ['editor', 'admin']
const admin = ['admin']

const content = { read: everyone, create: editors, update: wording, delete: editors }
const moderated = { read: staff, update: staff, delete: staff }
const catalog = { read: everyone, create: staff, update: backOffice, delete: staff }

/**
 * An operation that is left out is for nobody. `own` lists those who may do it to their own rows
 * only. `graphql` holds the singular and plural names, where the collection has any.
 */
export const COLLECTIONS = {
  products: { ...catalog, readVersions: backOffice, graphql: ['Product', 'Products'] },
  categories: { ...catalog, graphql: ['Category', 'Categories'] },
  options: { ...catalog, graphql: ['Option', 'Options'] },
  'option-values': { ...catalog, graphql: ['OptionValue', 'OptionValues'] },
  'stock-levels': { read: staff, graphql: ['StockLevel', 'StockLevels'] },
  'stock-movements': { read: staff, graphql: ['StockMovement', 'StockMovements'] },
  orders: { read: staff, graphql: ['Order', 'Orders'] },
  customers: { read: staff, create: staff, update: staff, graphql: ['Customer', 'Customers'] },
  media: {
    read: everyone,
    create: ['editor', ...staff],
    update: backOffice,
    delete: ['editor', ...staff],
    graphql: ['Media', 'allMedia'],
  },
  users: {
    read: admin,
    create: admin,
    update: admin,
    delete: admin,
    own: { read: signedIn, update: backOffice },
    graphql: ['User', 'Users'],
  },
  discounts: {
    read: admin,
    create: admin,
    update: admin,
    delete: admin,
    graphql: ['Discount', 'Discounts'],
  },
  accounts: {},
  pages: { ...content, readVersions: wording, graphql: ['Page', 'Pages'] },
  posts: { ...content, readVersions: wording, graphql: ['Post', 'Posts'] },
  wording: { read: wording },
  'size-guides': { ...content, graphql: ['SizeGuide', 'SizeGuides'] },
  reviews: { ...moderated, graphql: ['Review', 'Reviews'] },
  messages: { ...moderated, graphql: ['Message', 'Messages'] },
  mailbox: { read: admin },
  'payload-jobs': { graphql: ['PayloadJob', 'PayloadJobs'] },
  'payload-kv': { graphql: ['PayloadKv', 'PayloadKvs'] },
  'payload-migrations': {},
  'payload-locked-documents': {
    read: backOffice,
    create: backOffice,
    update: backOffice,
    delete: backOffice,
    graphql: ['PayloadLockedDocument', 'PayloadLockedDocuments'],
  },
  'payload-preferences': {
    create: backOffice,
    own: { read: backOffice, update: backOffice, delete: backOffice },
    // Its routes by key, in ROUTES, come before these.
    shadowed: ['get /count', 'get /:id', 'delete /:id'],
    graphql: ['PayloadPreference', 'PayloadPreferences'],
  },
}

export const GLOBALS = {
  home: { read: everyone, update: wording, graphql: 'Home' },
  about: { read: everyone, update: wording, graphql: 'About' },
  footer: { read: everyone, update: wording, graphql: 'Footer' },
  settings: { read: backOffice, update: wording, graphql: 'Setting' },
}

/** Every route but the ones that Payload gives each collection and global. */
export const ROUTES = {
  'get /access': everyone,
  'get /health': everyone,
  'get /internal/changes': [],
  'get /shop/site': everyone,
  'get /shop/home': everyone,
  'get /shop/filters': everyone,
  'get /shop/products': everyone,
  'get /shop/products/:id': everyone,
  'post /shop/quote': everyone,
  'post /shop/orders': everyone,
  'get /shop/orders/:token': everyone,
  'post /shop/orders/:token/pay': everyone,
  'post /shop/orders/:token/check': everyone,
  'post /shop/order-links': everyone,
  'post /webhooks/stripe': everyone,
  'post /webhooks/paypal': everyone,
  'get /shop/orders/:token/reviews': everyone,
  'post /shop/orders/:token/reviews': everyone,
  'get /shop/products/:id/reviews': everyone,
  'get /shop/categories/:slug/size-guide': everyone,
  'get /shop/about': everyone,
  'get /shop/pages/:slug': everyone,
  'get /shop/posts': everyone,
  'get /shop/posts/:slug': everyone,
  'get /shop/sitemap': everyone,
  'get /shop/feed': everyone,
  'post /shop/messages': everyone,

  'post /shop/account/sign-up': everyone,
  'get /shop/account/links/:token': everyone,
  'post /shop/account/verify': everyone,
  'get /shop/account': everyone,
  'patch /shop/account': signedIn,
  'post /shop/account/password': signedIn,
  'post /shop/account/addresses': signedIn,
  'patch /shop/account/addresses/:id': signedIn,
  'delete /shop/account/addresses/:id': signedIn,
  'get /shop/account/orders': signedIn,
  'post /shop/account/basket': signedIn,
  'get /shop/account/data': signedIn,
  'post /shop/account/erase': ['customer'],

  'get /staff/products': staff,
  'post /staff/products': staff,
  'get /staff/products/:id': staff,
  'patch /staff/products/:id': staff,
  'post /staff/stock/:variantId': staff,
  'get /staff/orders': staff,
  'get /staff/orders/:number': staff,
  'post /staff/orders/:number/pay': staff,
  'post /staff/orders/:number/ship': staff,
  'post /staff/orders/:number/deliver': staff,
  'post /staff/orders/:number/cancel': staff,
  'post /staff/orders/:number/notes': staff,
  'post /staff/orders/:number/refund': admin,
  'get /staff/mailbox': admin,
  'get /staff/activity': admin,
  'get /staff/team': admin,
  'post /staff/team': admin,
  'patch /staff/team/:id': admin,
  'delete /staff/team/:id': admin,
  'get /staff/two-factor': backOffice,
  'post /staff/two-factor/setup': backOffice,
  'post /staff/two-factor/on': backOffice,
  'post /staff/two-factor/recovery-codes': backOffice,
  'post /staff/two-factor/off': backOffice,
  'get /staff/order-export': staff,
  'patch /staff/products': staff,
  'post /staff/products/:id/duplicate': staff,
  'get /staff/products/:id/stock': staff,
  'post /staff/photos': ['editor', ...staff],
  'get /staff/sales/products': staff,
  'post /staff/sales/quote': staff,
  'post /staff/sales': staff,
  'get /staff/customers': staff,
  'get /staff/customers/:id': staff,
  'put /staff/customers/:id': staff,
  'delete /staff/customers/:id': staff,
  'get /staff/customers/:id/data': staff,
  'post /staff/messages/:id/replies': staff,
  'get /staff/dashboard': staff,
  'post /staff/demo/remove': admin,
  'get /staff/settings': admin,
  'patch /staff/settings': admin,
  'post /staff/settings/test-email': admin,
  'get /staff/previews/pages/:id': backOffice,
  'get /staff/previews/posts/:id': backOffice,
  'get /staff/wording': wording,
  'patch /staff/wording/:id': wording,
  'get /staff/imports': staff,
  'post /staff/imports': staff,
  'get /staff/imports/:id': staff,
  'post /staff/imports/preview': staff,
  'post /staff/imports/problems': staff,
  'post /staff/imports/pictures': staff,
  'get /staff/product-export': staff,

  'get /translations': wording,
  'post /translations': wording,
  'get /translations/progress': wording,
  'get /translations/unit': wording,
  'get /translations/export': wording,
  'post /translations/import': wording,
  'post /translations/import/preview': wording,

  'get /payload-jobs/run': [],
  'get /payload-jobs/handle-schedules': [],

  'get /media/file/:filename': everyone,
  'get /media/paste-url/:id?': [],

  'get /payload-preferences/:key': backOffice,
  'post /payload-preferences/:key': backOffice,
  'delete /payload-preferences/:key': backOffice,

  'get /users/init': everyone,
  'get /users/me': everyone,
  'post /users/login': everyone,
  'post /users/logout': everyone,
  'post /users/refresh-token': signedIn,
  'post /users/forgot-password': everyone,
  'post /users/reset-password': everyone,
  'post /users/verify/:id': [],
  'post /users/unlock': [],
  'post /users/first-register': [],
}
