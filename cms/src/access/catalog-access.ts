import { allow, anyone } from './rules'

/** For categories, options and their values. Each pairs it with `wordingOnlyWithout('catalog')`. */
export const catalogAccess = {
  read: anyone,
  create: allow('catalog'),
  update: allow('catalog', 'wording'),
  delete: allow('catalog'),
}
