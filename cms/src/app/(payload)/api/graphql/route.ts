import config from '@payload-config'
import { GRAPHQL_POST } from '@payloadcms/next/routes'
import { limitingCost } from '../../../../platform/limits/graphql-cost'

export const POST = limitingCost(GRAPHQL_POST(config))
