import type * as GraphQL from 'graphql'
import type { Config, Plugin } from 'payload'

type Queries = NonNullable<NonNullable<Config['graphQL']>['queries']>

function keyType({ GraphQLScalarType, Kind }: typeof GraphQL): GraphQL.GraphQLScalarType {
  function asKey(value: unknown): string {
    if (typeof value !== 'string') throw new TypeError('A delivery is a shipping method’s key.')
    return value
  }
  return new GraphQLScalarType({
    name: 'Order_delivery_Input',
    parseValue: asKey,
    parseLiteral: (node) =>
      asKey((node.kind === Kind.ENUM || node.kind === Kind.STRING) && node.value),
  })
}

/** It adds no query. This is the one place where Payload lets the schema be changed. */
const widenDelivery: Queries = (graphql, { Query }) => {
  const { assertInputObjectType, GraphQLList, isListType } = graphql
  const where = assertInputObjectType(Query.fields.Orders.args.where.type)
  const operators = assertInputObjectType(where.getFields().delivery?.type).getFields()
  const key = keyType(graphql)
  for (const operator of Object.values(operators))
    operator.type = isListType(operator.type) ? new GraphQLList(key) : key
  return {}
}

/**
 * An order's `delivery` was an enum, and is now any method's key. Queries that filter by it without
 * quotes, as in `{ delivery: { equals: pickup } }`, still work.
 */
export const deliveryInGraphQL: Plugin = (config) => ({
  ...config,
  graphQL: { ...config.graphQL, queries: widenDelivery },
})
