import { bothTexts } from '@vitrina/shared/messages/translate'
import type { DeliveryMethod } from '@vitrina/shared/orders/delivery'
import type { Field, Tab } from 'payload'
import { moneyField } from '../../fields/money-field'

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
