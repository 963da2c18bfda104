import { bothTexts } from '@vitrina/shared/i18n/translate'
import {
  ValidationError,
  type CollectionBeforeChangeHook,
  type CollectionConfig,
  type TextField,
} from 'payload'
import { allow } from '../../../platform/access/rules'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { say } from '../../../platform/http/language'
import { currentCatalog } from '../../catalog/live/follow-catalog'
import { faultOf, isFault, readRedirect, type Fault } from '../redirects/check-redirect'
import { openSiteMap } from '../redirects/site-map'
import { takeTurn, type Redirect } from '../store/redirects'

const checkRedirect: CollectionBeforeChangeHook = async ({ data, operation, originalDoc, req }) => {
  function refusal(path: keyof Redirect, message: string): ValidationError {
    return new ValidationError({ collection: 'redirects', errors: [{ path, message }], req }, req.t)
  }
  const refusalOf = ({ field, code }: Fault): ValidationError =>
    refusal(field, say(req, `import.problem.${code}`))

  const saved: Redirect | undefined = operation === 'update' ? originalDoc : undefined
  const redirect = readRedirect({ ...saved, ...data })
  if (isFault(redirect)) throw refusalOf(redirect)

  await takeTurn(req)
  const site = await openSiteMap(req, currentCatalog)
  const to = redirect.from === saved?.from ? undefined : await site.targetOf(redirect.from)
  if (to) throw refusal('from', say(req, 'addresses.fromTaken', { to }))
  const fault = await faultOf(site, redirect, saved?.from)
  if (fault) throw refusalOf(fault)
  return { ...data, ...redirect }
}

function pathField(name: keyof Redirect): TextField {
  return {
    name,
    type: 'text',
    label: bothTexts(`links.${name}`),
    required: true,
    index: true,
    unique: name === 'from',
    admin: { description: bothTexts(`links.${name}.hint`) },
  }
}

const manages = allow('catalog', 'content')

export const redirects: CollectionConfig = {
  slug: 'redirects',
  labels: {
    singular: { es: 'Redirección', en: 'Redirect' },
    plural: { es: 'Redirecciones', en: 'Redirects' },
  },
  admin: {
    group: GROUPS.content,
    useAsTitle: 'from',
    defaultColumns: ['from', 'to', 'updatedAt'],
    listSearchableFields: ['from', 'to'],
  },
  disableDuplicate: true,
  access: { read: manages, create: manages, update: manages, delete: manages },
  hooks: { beforeChange: [checkRedirect] },
  fields: [pathField('from'), pathField('to')],
}
