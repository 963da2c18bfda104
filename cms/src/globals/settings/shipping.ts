import { bothTexts } from '@vitrina/shared/messages/translate'
import type { DeliveryMethod } from '@vitrina/shared/orders/delivery'
import { offersDelivery, type Deliveries } from '@vitrina/shared/settings/offers-delivery'
import type { Field, Tab, Validate } from 'payload'
import { moneyField } from '../../fields/money-field'
import { say } from '../../lib/language'

const validateOffer: Validate<boolean, { shipping?: Deliveries }> = (value, { data, req }) =>
  value || offersDelivery(data.shipping ?? {}) || say(req, 'settings.problem.delivery')

function deliveryGroup(method: DeliveryMethod, defaultPrice?: number): Field {
  const price = moneyField(
    'price',
    { es: 'Precio', en: 'Price' },
    { required: true, defaultValue: defaultPrice },
  )
  return {
    name: method,
    type: 'group',
    label: bothTexts(`delivery.${method}`),
    fields: [
      {
        name: 'enabled',
        type: 'checkbox',
        label: { es: 'Ofrecer', en: 'Offer it' },
        defaultValue: true,
        validate: validateOffer,
      },
      ...(defaultPrice ? [price] : []),
      {
        name: 'estimate',
        type: 'text',
        localized: true,
        label: { es: 'Tiempo de entrega', en: 'Delivery time' },
      },
    ],
  }
}

export const shippingTab: Tab = {
  name: 'shipping',
  label: { es: 'Envíos', en: 'Shipping' },
  fields: [
    deliveryGroup('pickup'),
    deliveryGroup('standard', 599),
    deliveryGroup('express', 1299),
    moneyField(
      'freeAbove',
      { es: 'Envío estándar gratis en compras de más de', en: 'Free standard shipping above' },
      { defaultValue: 7500 },
    ),
  ],
}
