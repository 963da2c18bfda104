/** A product's page. Its number opens it too, for whoever hasn't learnt its slug. */
export const productPath = ({ id, slug }: { id: number; slug?: string }): string =>
  `/products/${slug || id}`
