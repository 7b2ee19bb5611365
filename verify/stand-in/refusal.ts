/** A request that is malformed, or that the stand-in does not know. It fails the example. */
export class Refusal extends Error {}

/** A well-formed request that DataHub turns down. An example may show how to handle that. */
export class Rejection extends Refusal {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}
