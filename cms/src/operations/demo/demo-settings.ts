import type { Setting } from '../../payload-types'

// Written as they are stored, so that they can be recognised later.

export const DEMO_CONTACT = {
  email: 'hola@example.com',
  phone: '+525500000000',
  whatsapp: '+525500000000',
  address: 'Calle de Ejemplo 123, Col. Centro\n06000 Ciudad de México',
}

export const DEMO_BANK = {
  bank: 'Banco de ejemplo',
  holder: 'Tienda de ejemplo',
  clabe: '002010077777777771',
}

function blanksFor(examples: Record<string, string>, actual: object): Record<string, null> {
  const untouched = Object.entries(actual).filter(
    ([name, value]) => name in examples && examples[name] === value,
  )
  return Object.fromEntries(untouched.map(([name]) => [name, null]))
}

/** The changes that empty each contact and bank detail that is still the demo's. */
export function withoutExamples(settings: Setting): Pick<Setting, 'payment'> {
  const { transfer } = settings.payment
  return {
    ...blanksFor(DEMO_CONTACT, settings),
    payment: { ...settings.payment, transfer: { ...transfer, ...blanksFor(DEMO_BANK, transfer) } },
  }
}
