import config from '@payload-config'
import { GRAPHQL_POST } from '@payloadcms/next/routes'
import { limitingCost } from '../../../../features/limits/limit-graphql'

export const POST = limitingCost(GRAPHQL_POST(config))
