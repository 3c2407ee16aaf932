// Backpropagation and Adam for the jump network. Study a batch of lessons, then improve.
#pragma once

#include "train/lesson.h"

typedef struct {
    Network network;
    // Each of these has a number for every one of the network's.
    Network gradient, mean_gradient, mean_square;
    int improvements;
} Learner;

// Gives a learner that is all zeroes its first, random weights.
void learner_begin(Learner *learner, Rng *rng);

// Adds the lesson's part to the gradient, and returns its loss.
double learner_study(Learner *learner, const Lesson *lesson);

// Takes one step down the gradient, and clears it.
void learner_improve(Learner *learner, double rate);
