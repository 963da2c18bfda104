import { typedPostalCodeSchema } from '@vitrina/shared/people/address-schema'
import {
  changeSchema,
  correctionSchema,
  returnAnswerSchema,
  undoChangeSchema,
} from '@vitrina/shared/sales/action-schemas'
import { z } from 'zod'
import { endpoint } from '../../../platform/http/endpoint'
import { readQuery } from '../../../platform/http/request-input'
import { findOrderByNumber } from '../orders/find-order'
import { action, buyerAction, numberOf } from '../orders/order-routes'
import { changeOrder, previewChange, undoChange } from './change-order'
import { listDeliveryChoices } from './correct-address'
import { correctOrder } from './correct-order'
import { answerReturn, requestReturn, returnRequestSchema } from './return-requests'

const placeSchema = z.object({ postalCode: typedPostalCodeSchema.optional() })

export const changeEndpoints = [
  action(null, correctionSchema, correctOrder),
  action('changes', changeSchema, changeOrder),
  action('changes/preview', changeSchema, previewChange),
  action('changes/undo', undoChangeSchema, undoChange),
  action('return', returnAnswerSchema, answerReturn),
  buyerAction('return', returnRequestSchema, requestReturn),
  endpoint({
    method: 'get',
    path: '/staff/orders/:number/deliveries',
    access: 'sales',
    handle: async (req) => {
      const { postalCode } = readQuery(req, placeSchema)
      return listDeliveryChoices(req, await findOrderByNumber(req, numberOf(req)), postalCode)
    },
  }),
]
