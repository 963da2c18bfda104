import { createHash } from 'node:crypto'
import { DEFAULT_LOCALE, LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type {
  MethodChanges,
  ShippingMethod,
  StaffShippingMethod,
} from '@vitrina/shared/sales/staff-shipping'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { invalidField, orNotFound, Refusal } from '../../../platform/http/refusal'
import { withoutBlanks } from '../../catalog/products/apply-changes'
import { findMethods } from '../store/shipping-methods'

function withVersion(method: ShippingMethod): StaffShippingMethod {
  const { standing: _standing, ...content } = method
  const version = createHash('sha256').update(JSON.stringify(content)).digest('base64url')
  return { ...method, version }
}

export async function listMethods(req: PayloadRequest): Promise<{ items: StaffShippingMethod[] }> {
  return { items: (await findMethods(req)).map(withVersion) }
}

export async function showMethod(req: PayloadRequest, id: string): Promise<StaffShippingMethod> {
  return withVersion(orNotFound((await findMethods(req)).find((method) => method.id === id)))
}

/** Makes or changes a method in both languages, all or nothing. */
export function saveMethod(
  req: PayloadRequest,
  { version, name, estimate, ...terms }: MethodChanges,
  id?: string,
): Promise<StaffShippingMethod> {
  const textsIn = (locale: Locale): { name?: string | null; estimate?: string | null } =>
    withoutBlanks({ name: name?.[locale], estimate: estimate?.[locale] })

  return inTransaction(req, async (req) => {
    const saved = id ? await showMethod(req, id) : undefined
    if (saved && version && version !== saved.version) throw new Refusal('edited_meanwhile')

    const names = { ...saved?.name, ...withoutBlanks(name ?? {}) }
    // Payload saves one language at a time, and one with a name must go first.
    const first = LOCALES.find((locale) => names[locale])
    if (!first) throw invalidField(`name.${DEFAULT_LOCALE}`, 'productForm.nameNeeded')

    const common = { collection: 'shipping-methods', depth: 0, req } as const
    const data = { ...textsIn(first), ...terms, standing: 'confirmed' } as const
    const stored = id
      ? await req.payload.update({ ...common, id, locale: first, data })
      : await req.payload.create({ ...common, locale: first, data })

    for (const locale of LOCALES.filter((each) => each !== first)) {
      const data = textsIn(locale)
      if (Object.keys(data).length > 0)
        await req.payload.update({ ...common, id: stored.id, locale, data })
    }
    return showMethod(req, stored.id)
  })
}
