import { invalid } from '@vitrina/shared/refusals/field-schemas'
import { SHEET_FORMATS } from '@vitrina/shared/spreadsheets/sheet-formats'
import type { Endpoint } from 'payload'
import { z } from 'zod'
import { endpoint } from '../../lib/endpoint'
import { readQuery } from '../../lib/request-input'
import { exportProducts } from './export-products'

const querySchema = z.object({ format: z.enum(SHEET_FORMATS, invalid('choice')).default('csv') })

export const exportEndpoints: Endpoint[] = [
  endpoint({
    method: 'get',
    path: '/staff/product-export',
    access: 'catalog',
    handle: (req) => exportProducts(req, readQuery(req, querySchema).format),
  }),
]
