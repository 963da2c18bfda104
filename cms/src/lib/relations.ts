export type Relation = string | { id: string }

export function idOf(relation: Relation): string {
  return typeof relation === 'string' ? relation : relation.id
}
