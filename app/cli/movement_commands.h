#pragma once

namespace holdline::cli {

class Invocation;

int runMovementDirections(Invocation& invocation);
int runMovementHeader(Invocation& invocation);
int runMovementLoss(Invocation& invocation);
int runMovementBullet(Invocation& invocation);
int runMovementBudget(Invocation& invocation);

} // namespace holdline::cli
